"""Mail as messages and servers. It knows no league."""
