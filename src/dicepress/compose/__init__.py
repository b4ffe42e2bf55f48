"""The model and its rolls, made into chapters that are the same for paper and for the site."""
