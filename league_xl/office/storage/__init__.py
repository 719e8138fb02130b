"""The league's folder, its record and its backups."""
