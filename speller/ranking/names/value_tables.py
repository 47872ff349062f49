"""The closed sets of values that distinguish names, such as units, sizes and directions.

In each table, spaces separate the values, and slashes separate the spellings of one value.
"""

from typing import Final

NUMBER: Final = "number"
CODE: Final = "code"  # a few letters that label something: Gate B, AB-1040
SYLLABLE: Final = "syllable"  # a Han character, or a word in Hangul
UNIT: Final = "unit"
REGION: Final = "region"
SIZE: Final = "size"
SUFFIX: Final = "suffix"
TITLE: Final = "title"
MAX_CODE_LENGTH: Final = 3
ROMAN_DIGITS: Final = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
# A name that has a value of one of these kinds differs from the same name without it.
MODIFIER_KINDS: Final = frozenset([SYLLABLE, SUFFIX, "sign", SIZE, "edition", "direction", "sex"])

_TABLES: Final = {
    NUMBER: "0/zero 1/one/first 2/two/second 3/three/third 4/four/fourth 5/five/fifth 6/six/sixth "
    "7/seven/seventh 8/eight/eighth 9/nine/ninth 10/ten/tenth 11/eleven/eleventh 12/twelve/twelfth "
    "13/thirteen/thirteenth 14/fourteen/fourteenth 15/fifteen/fifteenth 16/sixteen/sixteenth "
    "17/seventeen/seventeenth 18/eighteen/eighteenth 19/nineteen/nineteenth 20/twenty/twentieth 30/thirty "
    "40/forty 50/fifty 60/sixty 70/seventy 80/eighty 90/ninety",
    UNIT: "ng mcg/ug/μg/microgram mg/milligram g/gr/gm/gram kg/kilo/kilogram t/ton/tonne oz/ounce lb/pound "
    "ul/μl ml/cc/milliliter/millilitre cl dl l/ltr/liter/litre gal/gallon qt/quart pt/pint iu meq mmol mol "
    "nm um/μm mm/millimeter/millimetre cm/centimeter/centimetre m/meter/metre km/kilometer/kilometre "
    'in/inch/inches/" ft/foot/feet yd/yard mi/mile kb/kilobyte mb/megabyte gb/gigabyte tb/terabyte pb kib '
    "mib gib tib kbps mbps gbps hz khz mhz ghz mv v/volt kv ma a/amp mah ah w/watt kw mw gw wh kwh mwh hp "
    "pf nf uf/μf ohm kohm psi bar kpa mpa rpm mph kph/kmh ms s/sec/second min/minute h/hr/hour d/day "
    "wk/week mo/month yr/year am pm c/celsius f/fahrenheit k mp %/percent/pct pk/pack ct/count",
    "currency": "$/usd €/eur £/gbp ¥/jpy chf cad aud",
    "sign": "+/plus ++ minus #/sharp < > ≤ ≥",
    SIZE: "xxxs/3xs xxs/2xs xs/xsmall s/sm/small m/md/med/medium l/lg/large xl/xlarge xxl/2xl/xxlarge "
    "xxxl/3xl xxxxl/4xl 5xl 6xl",
    "edition": "pro/professional max mini micro nano ultra lite slim se fe xr ti xt deluxe premium platinum "
    "ultimate basic essentials starter advanced forte diet er cr",
    "battery": "aa aaa aaaa",
    "flow": "import/imports export/exports inbound outbound input output indoor outdoor internal external",
    "legal form": "inc/incorporated/corp/corporation ltd/limited llc llp plc gmbh ag bv nv sarl srl oy",
    "direction": "n/north/northern s/south/southern e/east/eastern w/west/western ne/northeast/northeastern "
    "nw/northwest/northwestern se/southeast/southeastern sw/southwest/southwestern upper lower inner outer "
    "left/lh right/rh front rear nord sud/sued ost/est ouest norte sur este oeste",
    "sex": "men/mens/male women/womens/female/ladies boys girls kids",
    SUFFIX: "jr/jnr/junior sr/snr/senior",
    TITLE: "mr/mister mrs ms miss mx dr/doctor prof/professor sir dame lord lady herr frau "
    "mme/madame mlle sra srta",
    "street": "st/street/str rd/road ave/av/avenue blvd/boulevard ln/lane dr/drive ct/court pl/place "
    "sq/square ter/terrace cres/crescent cir/circle hwy/highway pkwy/parkway way close",
    "color": "black/blk white/wht red green blue yellow orange purple pink brown gray/grey silver gold beige",
    "month": "jan/january feb/february mar/march apr/april may jun/june jul/july aug/august "
    "sep/sept/september oct/october nov/november dec/december",
    "weekday": "mon/monday tue/tues/tuesday wed/wednesday thu/thurs/thursday fri/friday sat/saturday "
    "sun/sunday",
    "greek": "alpha/α beta/β gamma/γ delta/δ epsilon/ε kappa/κ lambda/λ sigma/σ omega/ω",
    # The states and provinces of the United States, Canada and Australia.
    REGION: "al/alabama ak/alaska az/arizona ar/arkansas ca/california co/colorado ct/connecticut dc "
    "de/delaware fl/florida ga/georgia hi/hawaii id/idaho il/illinois in/indiana ia/iowa ks/kansas "
    "ky/kentucky la/louisiana me/maine md/maryland ma/massachusetts mi/michigan mn/minnesota ms/mississippi "
    "mo/missouri mt/montana ne/nebraska nv/nevada nh nj nm ny nc nd oh/ohio ok/oklahoma or/oregon "
    "pa/pennsylvania pr ri sc sd tn/tennessee tx/texas ut/utah vt/vermont va/virginia wa/washington wv "
    "wi/wisconsin wy/wyoming ab/alberta bc mb/manitoba nb nl ns nt nu on/ontario pe qc/quebec "
    "sk/saskatchewan yt/yukon act nsw qld/queensland sa tas/tasmania vic/victoria",
}
# Conventional abbreviations that stand for one word only, and that are not words themselves.
_ABBREVIATION_TABLE: Final = (
    "apt/apartment assn/association bldg/building bros/brothers ctr/center dept/department govt/government "
    "grp/group hldgs/holdings hosp/hospital inst/institute intl/international mfg/manufacturing "
    "mgmt/management natl/national svc/service svcs/services univ/university "
    "benj/benjamin chas/charles danl/daniel edw/edward jas/james richd/richard robt/robert saml/samuel "
    "thos/thomas wm/william"
)
ABBREVIATIONS: Final = dict([pair.split("/") for pair in _ABBREVIATION_TABLE.split()])


def _index_spellings() -> dict[str, dict[str, str]]:
    values: dict[str, dict[str, str]] = {}
    for kind, table in _TABLES.items():
        for group in table.split():
            spellings = group.split("/")
            for spelling in spellings:
                values.setdefault(spelling, {})[kind] = spellings[0]
    return values


VALUES_BY_SPELLING: Final = _index_spellings()  # for each spelling, its canonical value in each kind
