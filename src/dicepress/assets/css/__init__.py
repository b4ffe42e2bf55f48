"""Reads the author's CSS without WeasyPrint, so that any problem in it can be given a file and a line."""
