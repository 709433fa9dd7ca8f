"""Visitors who only sit at the start screen, all from one process: `idlers PORT COUNT`.

A thousand ssh processes would keep the kernel busy on the server's core.
"""

import asyncio
import sys

import asyncssh

AT_A_TIME = 10


async def sit(port, name, door, seated):
    async with door:
        connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            username=name,
            client_keys=[asyncssh.generate_private_key("ssh-ed25519")],
            known_hosts=None,
            agent_path=None,
            config=None,
        )
        screen = await connection.create_process(
            term_type="xterm-256color", term_size=(80, 24), encoding=None
        )
        await screen.stdout.readuntil(b"marathon")
    await seated.wait()
    while await screen.stdout.read(65536):
        pass
    raise SystemExit(f"{name} was let go")


async def main(port, count):
    door, seated = asyncio.Semaphore(AT_A_TIME), asyncio.Barrier(count + 1)

    async def announce():
        await seated.wait()
        print("seated", flush=True)

    await asyncio.gather(announce(), *[sit(port, f"idle{n}", door, seated) for n in range(count)])


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
