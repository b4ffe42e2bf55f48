"""`dicepress serve`: rebuilds on each save, and shows the pages and the site in a browser."""
