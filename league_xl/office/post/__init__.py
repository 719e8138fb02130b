"""The league's mail, in and out."""
