"""Reviews as jobs: taken from the database and run in processes of their own."""
