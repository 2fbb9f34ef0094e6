"""A pack as one web page that students play offline."""
