"""What is kept in the browser's storage, and in what form. docs/formats.md describes each."""
