"""The commands for playing with a friend on another computer."""

import argparse
import functools
import json
import sys
from contextlib import closing

from game.cli.arguments import LEVEL, Add, Run, add_log, count
from game.core.optional_features import ONLINE_PLAY

_BOT = "a bot plays this side with no window, and the command ends with the level"


def declare(add: Add) -> None:
    host = add("host", _plainly(_host), "print an invite code, and wait for a friend to join")
    host.add_argument("level", metavar="LEVEL", nargs="?", help=f"{LEVEL} (default: your saved game, or chapter one)")
    host.add_argument("--bind", metavar="ADDR", help="listen only at this IPv4 address (default: at all)")
    host.add_argument("--port", metavar="N", type=_port, help="UDP; 0 takes any that is free (default: 47823)")
    host.add_argument("--public", metavar="ADDR[:PORT]", help="put this address in the code, for a forwarded port")
    host.add_argument("--bot", action="store_true", help=_BOT)
    add_log(host)

    join = add("join", _plainly(_join), "join a friend's game")
    join.add_argument("code", metavar="CODE", help="their invite code; CODE@ADDR[:PORT] reaches them by another way")
    join.add_argument("--bot", action="store_true", help=_BOT)
    join.add_argument("--figures", action="store_true", help="with --bot, print the prediction's corrections as JSON")
    add_log(join)


def _port(text: str) -> int:
    if (port := count(text)) > 65535:
        raise argparse.ArgumentTypeError(f'"{text}" should be a port from 0 to 65535')
    return port


def _plainly(command: Run) -> Run:
    @functools.wraps(command)
    def run(options: argparse.Namespace) -> int:
        from game.net.errors import OnlineError

        ONLINE_PLAY.require()
        try:
            return command(options)
        except OnlineError as error:
            print(error, file=sys.stderr)
            return 1

    return run


def _host(options: argparse.Namespace) -> int:
    from game.content.maps.loading import chapters
    from game.net.host import Host
    from game.net.transport.addresses import read_address, usual_address
    from game.sim.registry import open_level
    from game.sim.world import World
    from game.tools.files.inputs import files_of
    from game.tools.files.output import tidy_when_killed
    from game.tools.log import log_to
    from game.tools.online_run import BotHost, in_real_time

    level = options.level or (chapters()[0] if options.bot else None)
    world, address = World(open_level(level)) if level else None, usual_address()
    address = read_address(options.bind or address.host, address.port if options.port is None else options.port)
    inputs = files_of(world.level) if world else []
    with tidy_when_killed(), log_to(options.log, inputs) as log, closing(Host(address)) as host:
        invites = host.listener.invites
        if options.public:
            invites.insert(0, invites[0]._replace(address=read_address(options.public, invites[0].address.port)))
        side = BotHost(host, world, log.write) if world and options.bot else None
        print(f"invite: {invites[0].code}", flush=True)
        if side:
            in_real_time(side)
            return 0

        from game.app.online.launch import run_host

        return run_host(host, world, log.write, options.driver)


def _join(options: argparse.Namespace) -> int:
    from game.net.guest import Guest
    from game.net.transport.invite import read_invite
    from game.tools.files.output import tidy_when_killed
    from game.tools.log import log_to
    from game.tools.online_run import BotGuest, in_real_time

    invite = read_invite(options.code)
    with tidy_when_killed(), log_to(options.log) as log:
        if not options.bot:
            from game.app.online.launch import run_guest

            return run_guest(invite, log.write, options.driver)
        with closing(Guest(invite, is_bot=True)) as guest:
            in_real_time(side := BotGuest(guest, log.write))
    if options.figures and side.replica:
        print(json.dumps({"corrections_px": sorted(side.replica.prediction.corrections.items())}))
    return 0
