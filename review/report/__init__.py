"""A review as a document to send on: Word, HTML or a spreadsheet."""
