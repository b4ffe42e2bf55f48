"""The generator kinds that come with a picture: hex maps, dungeons and relationship maps."""
