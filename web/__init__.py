"""The page: a thin layer over `hearts`. Nothing here is a public interface."""
