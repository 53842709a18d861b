"""Serves a folder's NetCDF files with pydap on a free loopback port, and prints its URL."""

import sys
from wsgiref.simple_server import make_server

from pydap.handlers.netcdf_handler import NetCDFHandler
from pydap.wsgi.app import DapServer


class InMemoryHandler(NetCDFHandler):
    """pydap 3.5.9 fails on any slice of a variable that it reads lazily."""

    def __init__(self, path):
        super().__init__(path)
        for variable in self.dataset.children():
            variable.data = variable.data[...]


app = DapServer(sys.argv[1])
app.handlers = [InMemoryHandler]

server = make_server("127.0.0.1", 0, app)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
