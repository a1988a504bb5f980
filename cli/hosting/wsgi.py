"""The application, as each API process loads it."""

from api.app import create_app
from cli.hosting.preload import warm_up
from service import Service, json_logging
from service.settings import Settings

settings = Settings.from_env()
json_logging.configure(settings.log_level)
service = Service(settings)
app = create_app(service)
end_streams = service.store.stop_watching

warm_up()
