# The site's own settings, such as site_url or copyright, go below this line.
INHERIT: build/site-source/mkdocs.yml
