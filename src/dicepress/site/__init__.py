"""The handbook site: chapters as MkDocs pages, and what rolls in the browser."""
