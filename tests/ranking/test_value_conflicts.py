import pytest

from speller import Speller
from speller.ranking.names.value_conflicts import have_conflicting_values

DIFFERENT = """
Warfarin 5.1 mg|Warfarin 1.5 mg; Warfarin 15 mg|Warfarin 1.5 mg; Digoxin .5 mg|Digoxin 5 mg
Bolt M8 x 10|Bolt M10 x 8; Panel 10x20x30|Panel 10x30x20; Tile 10 mm x 20 mm|Tile 20 mm x 10 mm
Room 1 Floor 2|Floor 1 Room 2; Release 1.2.3|Release 1.3.2; Pipe 1/2 in|Pipe 2/1 in; Route 66|Route 666
Freezer -20|Freezer 20; Lens +1.5|Lens -1.5; Orbit S22|Orbit S22+; Blood type A+|Blood type A-
Learning C++|Learning C#; Learning C|Learning C++; Age <18|Age >18; Gift card $50|Gift card €50
Super Bowl XLI|Super Bowl XLII; super bowl lvii|super bowl lviii; Louis XIV|Louis XVI; Rocky|Rocky II
Fifth Avenue Deli|Sixth Avenue Deli; Pixel 7|Pixel 7a; 12B Mill Lane|12 Mill Lane; Hepatitis|Hepatitis B
Vitamin B12|Vitamin D12; AB-1040|AC-1040; Gate B|Gate C; John A. Smith|John B. Smith
Folate 5 mcg|Folate 5 mg; Drive 1TB|Drive 1GB; Cable 5 m|Cable 5 mm; Flour 5 lbs|Flour 5 kg
Saline 5 mg/ml|Saline 5 mg/l; Aspirin 5 mg 10 ml|Aspirin 10 mg 5 ml; Heater 2 kW|Heater 2 W
Polo shirt XL|Polo shirt XXL; Polo shirt S|Polo shirt XS; Polo shirt 2XL|Polo shirt 3XL
Polo shirt Large|Polo shirt X-Large; iPhone 15 Pro|iPhone 15 Pro Max; iPad|iPad mini
Trail Jacket Men's|Trail Jacket Women's; Desk Lamp Black|Desk Lamp Blue; Brake pad left|Brake pad right
7 Elm Court West|7 Elm Court East; 12 Harbor Street West|12 Harbor Street; 40 Oak St NW|40 Oak St NE
100 N Main St|100 S Main St; 100 N Main St|100 Main St; South Sudan|Sudan; 9 Oak Road|9 Oak Lane
Springfield, MA|Springfield, MO; portland or|portland me; Springfield, MA|Springfield, Missouri
Martin Hale Sr.|Martin Hale Jr.; Martin Hale|Martin Hale Jr; Martin Hale III|Martin Hale II
Mr Ann Lee|Mrs Ann Lee; Ms Ann Lee|Mr Ann Lee; Joan Smith|John Smith; Mario Garcia|Maria Garcia
Smith, Joan|John Smith; Daniel Okafor|Daniela Okafor; Francis Bell|Frances Bell; Paul Marsh|Paula Marsh
Simon Weber|Simone Weber; Joseph Okafor|Josephine Okafor; Louis Petit|Louise Petit; Joan|John
Bank of Iran|Bank of Iraq; Air Austria|Air Australia; Report June 2020|Report July 2020
Metformin ER 500 mg|Metformin 500 mg; Prednisone 5 mg|Prednisolone 5 mg; Wei Li|Wei Lu
Polo shirt (XL)|Polo shirt; BATTERY AA|BATTERY AAA; Acme Inc|Acme GmbH; Import duty|Export duty
Interferon alpha|Interferon beta; 中信银行|中国银行; 中国银行|中国农业银行; 山田太郎|山本太郎
김민수|김민주; 삼성전자|삼성전기; Link 100 Mb|Link 100 MB; Laser 5 mW|Laser 5 MW; Lnk 10 Gbps|Link 10 GBps
Ivan Petrov|Ivan Petrova; A. Kowalski|A. Kowalska; Саша Иванов|Саша Иванова; Christian Meyer|Christina Meyer
Hydroxyzine 25 mg|Hydralazine 25 mg; Dopamine HCl|Dobutamine HCl; Sodium sulfate|Sodium sulfite
Alan Chen|Alan Cheng; Mary Zhang|Mary Chang; Bob Smith|Bob Smyth
HDMI to VGA|VGA to HDMI; USB-C to HDMI|HDMI to USB-C; Charleston, WV|Charleston, Virginia; Frankfort|Frankfurt
"""
SAME = """
Jhon Smith|John Smith; John Smtih|John Smith; Micheal Brandt|Michael Brandt; J. Smith|John Smith
Varga, Ines|Ines Varga; Mr John Smith|John Smith; John A. Smith|John Smith; Phillip Marsh|Philip Marsh
Martin Hale Junior|Martin Hale Jr.; 123 Main St|123 Main Street; 100 N Main St|100 North Main Street
7 Elm Court Wset|7 Elm Court West; 40 Oak Ave NW|40 Oak Avenue Northwest; 9 Oak Rd|9 Oak Road
Flat 2, 10 Mill Lane|10 Mill Lane Flat 2; Springfield, MA|Springfield, Massachusetts
Warfrin 1.5 mg|Warfarin 1.5 mg; Warfarin 1,5mg|Warfarin 1.5 mg; Warfarin 5.0 mg|Warfarin 5 mg
Digoxin .5 mg|Digoxin 0.5 mg; Folate 5 µg|Folate 5 mcg; Flour 5 lbs|Flour 5 lb; Paper 1,000|Paper 1000
Bolt M8x10|Bolt M8 x 10; Rocky 2|Rocky II; 5th Avenue Deli|Fifth Avenue Deli; Orbit S22 Plus|Orbit S22+
Polo shirt X-Large|Polo shirt XL; Polo shirt 2XL|Polo shirt XXL; ab1040|AB-1040; KX-FA83|KXFA83
Season 2010/11|Season 2010-2011; Acme Ltdd|Acme Ltd; Acme Holding|Acme Holdings; Harbour Bank|Harbor Bank
Intl Paper Corp|International Paper Corporation; North West Bank|Northwest Bank; Nestle|Nestlé S.A.
中国银行股份有限公司|中国银行; Aspirin 2.50 mg|Aspirin 2.5 mg; Smith, John A|Smith, John
Charleston, WV|Charleston, West Virginia; Sydney NSW|Sydney, New South Wales; Sydney NSW|Sydney
Omaha, NE|Omaha; Robt Smith|Robert Smith; Wm Jones|William Jones; Dept of Health|Department of Health
Frankfort am Main|Frankfurt am Main; link 100 mb|Link 100 MB; Ivan Petorv|Ivan Petrov; Teresin|Teresina
국만은행|국민은행; 삼성전자 주식회사|삼성전자; Amoxycillin 500mg|Amoxicillin 500 mg; Oak Ba|Oak Bay
5 Elm St Ste 200|5 Elm Street Suite 200; Water 1000 ml|Water 1000ml; Muhammed Ali|Muhammad Ali
Somali Football League|Somalia Football League; Headset 981-000040|Headset 981000040
Maria Garica|Maria Garcia
"""


def parse_pairs(table):
    return [pair.split("|") for line in table.strip().splitlines() for pair in line.split("; ")]


@pytest.mark.parametrize(("first", "second"), parse_pairs(DIFFERENT))
def test_names_that_differ_in_a_valid_value_conflict(first, second):
    assert have_conflicting_values(first, second)
    assert have_conflicting_values(second, first)


@pytest.mark.parametrize(("first", "second"), parse_pairs(SAME))
def test_typos_abbreviations_and_reorderings_do_not_conflict(first, second):
    assert not have_conflicting_values(first, second)
    assert not have_conflicting_values(second, first)


@pytest.mark.parametrize(("first", "second"), parse_pairs(DIFFERENT))
def test_name_with_a_different_value_stays_unresolved(first, second):
    for query, entry in (first, second), (second, first):
        assert Speller.from_words([entry, "Quillon Works"]).match(query).entry is None


@pytest.mark.parametrize(("query", "entry"), parse_pairs(SAME))
def test_variant_with_the_same_values_is_matched(query, entry):
    assert Speller.from_words([entry, "Quillon Works"]).match(query).entry == entry
