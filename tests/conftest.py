from hypothesis import settings

# The same examples on every run, so that a failure can always be seen again.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
