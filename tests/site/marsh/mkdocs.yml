INHERIT: build/site-source/mkdocs.yml
