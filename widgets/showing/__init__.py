"""What a notebook shows for the things of `rulebook`: pictures, cards, tables and charts."""
