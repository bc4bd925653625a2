"""What the server keeps: a database, and in it a vault for all that quotes a contract."""
