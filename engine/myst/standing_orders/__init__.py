"""What the GM's figures do unless told otherwise: the orders, and the plans they yield."""
