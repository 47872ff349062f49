"""Single-file components, which combine a template with blocks of script and style."""
