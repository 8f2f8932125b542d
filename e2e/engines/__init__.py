"""The built site in Firefox and WebKit: `make test-browsers`."""
