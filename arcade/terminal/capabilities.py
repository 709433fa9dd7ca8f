"""What somebody else's terminal can show, by its TERM and their environment."""

import re
import subprocess
import sys
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from arcade.terminal.console import DumbTerminalError, can_show_unicode

_PLAIN_NAME = re.compile(r"[A-Za-z0-9][\w.+-]{0,63}")  # any other could be a path
# curses reads one terminfo entry in a process's life, so each name gets a process of its own.
_TERMINFO_SCRIPT = """
import curses, sys
curses.setupterm(sys.argv[1])
moves_as_ansi = (curses.tigetstr("cup") or b"").startswith(b"\\x1b[")
print(int(moves_as_ansi), curses.tigetnum("colors"), int(bool(curses.tigetstr("smcup"))))
"""
# glibc's locales that name no encoding and are not UTF-8. It adds no more of them.
_OLD_LOCALES = """
    C POSIX
    aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA
    ar_SD ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB
    da_DK de_AT de_BE de_CH de_DE de_IT de_LU el_GR el_CY en_AU en_BW en_CA en_DK en_GB en_HK en_IE
    en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR es_BO es_CL es_CO es_CR es_DO es_EC es_ES es_GT es_HN
    es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE et_EE eu_ES eu_FR fi_FI fo_FO fr_BE
    fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID is_IS it_CH
    it_IT ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO nl_BE
    nl_NL nn_NO oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL
    st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG
    zh_TW zu_ZA
"""


class TerminalCapabilities(NamedTuple):
    colours: int = 256  # or 8, or 0
    unicode: bool = True
    second_screen: bool = True  # which hides the shell's text, and gives it back afterwards


def capabilities_of(term: str, environment: Mapping[str, str]) -> TerminalCapabilities:
    """This is slow for a TERM that has not been seen yet."""
    found = _in_terminfo(term) if _PLAIN_NAME.fullmatch(term) else TerminalCapabilities()
    if found is None:
        raise DumbTerminalError(term)
    locales = (environment.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    locale = next(filter(None, locales), "UTF-8")
    return found._replace(
        colours=0 if environment.get("NO_COLOR") else found.colours,
        unicode=found.unicode and _is_utf_8(locale),
    )


def _is_utf_8(locale: str) -> bool:
    """Judge the visitor's locale by its name, as the host may not have it installed."""
    if "." in locale:
        return "utf8" in locale.lower().replace("-", "")
    return locale not in _OLD_LOCALES.split() and not locale.endswith("@euro")


@lru_cache(maxsize=256)
def _in_terminfo(term: str) -> TerminalCapabilities | None:
    command = [sys.executable, "-I", "-S", "-c", _TERMINFO_SCRIPT, term]
    answer = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if answer.returncode:  # hosts often lack a newer terminal's entry, and those all emulate xterm
        return TerminalCapabilities()
    moves_as_ansi, count, second_screen = map(int, answer.stdout.split())
    if not moves_as_ansi:
        return None
    colours = next((enough for enough in (256, 8) if count >= enough), 0)
    return TerminalCapabilities(
        colours, unicode=can_show_unicode(count), second_screen=bool(second_screen)
    )
