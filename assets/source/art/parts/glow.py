"""Makes a finish look lit from inside."""

from assets.source.art.modelling import Finish


def lit(coat: Finish, share: float) -> Finish:
    red, green, blue = (channel + (1 - channel) * 0.18 * share for channel in coat[:3])
    return coat._replace(red=red, green=green, blue=blue, glow=0.6 * share)
