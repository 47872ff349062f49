"""Everything that depends on the language. A new one subclasses `Language`, and is listed in the registry."""
