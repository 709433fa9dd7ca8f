"""Each mode's picture on the start screen."""

from arcade.games.tetris.views.cells import COLOURS, FLASH, NES_PALETTES, PALE_STONE, STONE
from arcade.kit import MUTED, Poster, PosterInk

_LEGEND = {
    **{shape: PosterInk(colour) for shape, colour in COLOURS.items()},
    ":": PosterInk(MUTED.ink, "::"),
    "#": PosterInk(STONE, "##"),
    "%": PosterInk(PALE_STONE, "##"),
    "w": PosterInk(FLASH, "@@"),
    **{mark: PosterInk(colour) for mark, colour in zip("123", NES_PALETTES[8], strict=True)},
}

MARATHON = Poster(
    """
    ....TTT.....
    .....T......
    ............
    ............
    J..........I
    JJJ.:::..OOI
    LSS..:.ZZOOI
    LLSSJJTTZZLI
    IIIIJJJTLLL.
    OOZZSSLJJJT.
    """,
    _LEGEND,
)
SPRINT = Poster(
    """
    ..w.w.www...
    ..w.w.w.w...
    ..www.w.w..I
    ....w.w.w..I
    ....w.www..I
    ...........I
    JJJOOSSLLLZ.
    TTJOOLSSLZZ.
    TZZIIIIJJZT.
    TTZZLLLOOJT.
    """,
    _LEGEND,
)
ULTRA = Poster(
    """
    ...wwwwwww..
    ...#OOOOO#..
    ....#OOO#...
    .....#O#....
    ....#.O.#...
    ...#.OOO.#..
    ...wwwwwww..
    J..........I
    JJJ.SS.ZZOOI
    LLLSS.T.ZOOI
    """,
    _LEGEND,
)
DIG = Poster(
    """
    ......L.....
    ......L.....
    .....LL.....
    ............
    ............
    #####.######
    %%%%%.%%%%%%
    ##.#########
    %%%%%%%%.%%%
    ####.#######
    """,
    _LEGEND,
)
SURVIVAL = Poster(
    """
    .....OO.....
    .....OO.....
    JJ........LL
    JSS...ZZ...L
    JTSS...ZZ..L
    ########.###
    %%%%%%%%.%%%
    ########.###
    %%.%%%%%%%%%
    ##.#########
    """,
    _LEGEND,
)
VERSUS = Poster(
    """
    ....I..TTT..
    ....I...T...
    ....I..Z....
    ....I..ZZOO.
    .......SZOOL
    JJOO.w.SSLLL
    JLOO.ww##.##
    JLSS.w.%%.%%
    TLLS...##.##
    TTZZ...%%.%%
    """,
    _LEGEND,
)
PRACTICE = Poster(
    """
    ....www.....
    ...w...w....
    ......w.....
    .....w......
    ............
    .....w......
    JJJZZ.......
    JJJL:::SSOOI
    ZZLLL:SSLOOI
    IIIITZJJL.LI
    """,
    _LEGEND,
)
OPENER = Poster(
    """
    ............
    ...TTT......
    ....T.......
    ............
    ............
    ............
    ....JJJ.....
    .L..ZZJS....
    .L:::ZZSSOO.
    .LL:IIIISOO.
    """,
    _LEGEND,
)
PUZZLE = Poster(
    """
    ......T.....
    .....TTT....
    ............
    ............
    ZZ..........
    LZZ.........
    LL..........
    ##:#########
    %%::%%%%%%%%
    ##:#########
    """,
    _LEGEND,
)
NES = Poster(
    """
    ...........3
    ...........3
    ...........3
    ...........3
    1...........
    111..33..22.
    22333331122.
    32231112112.
    33221321132.
    31113332333.
    """,
    _LEGEND,
)
CLASSIC = Poster(
    """
    #..........#
    #....ZZZ...#
    #....Z.....#
    #..........#
    #..........#
    #I.........#
    #I..SS...OO#
    #ITSS.ZZ.OO#
    #ITTZZZSS.T#
    ############
    """,
    _LEGEND,
)
