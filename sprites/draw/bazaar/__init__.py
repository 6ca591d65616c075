"""The drawings behind `scenery`: backdrop, logo, tables, interface and particles."""
