release: tieout migrate
web: tieout server --wait 2m ${PORT:+--port $PORT}
worker: tieout worker --wait 2m
scheduler: tieout scheduler --wait 2m
