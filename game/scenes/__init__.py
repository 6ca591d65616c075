"""The screens. They are thin, and reach one another only through `Routes`."""
