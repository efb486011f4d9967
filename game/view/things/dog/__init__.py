"""Dozer, in each of the parts that he plays."""
