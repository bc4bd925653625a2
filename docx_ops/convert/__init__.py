"""Other formats become a .docx first, so that everything after sees one format."""
