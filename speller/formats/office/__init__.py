"""Word processor documents, which are ZIP archives of XML. They are checked, and never fixed."""
