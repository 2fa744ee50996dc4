"""The routes, a file per resource. They translate between HTTP and the services, and hold no rules."""
