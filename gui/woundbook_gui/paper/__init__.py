"""Page layout: words, tables and boxes, flowed onto sheets of paper."""
