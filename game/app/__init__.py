"""Start-up and wiring: the app, its routes, the trace and the crash log."""
