"""From a site's files to stored hands whose chips add up."""
