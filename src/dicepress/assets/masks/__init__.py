"""Shaped edges for rectangular pictures. Each mask is a module with `edge`, and is listed in `shaping`."""
