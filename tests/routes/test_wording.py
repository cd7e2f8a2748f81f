"""What a waypoint's type and name mean."""

import pytest

from tests.routes.importing import course_of
from tests.routes.roads import Sign, gpx, road

ROAD = road([(15, 0), (6, 7), (7.5, -5.6), (11.5, 0)], step=250)


def signed(*signs):
    return course_of(gpx(ROAD, signs=signs))


@pytest.mark.parametrize(
    "name",
    """Turn left|Slight right onto D 902|Keep right|Continue onto Rue du Pavé|At the roundabout, take exit 2
    |Tournez à gauche|Links abbiegen|Odbočte vlevo|Feed zone|Feed start|End of litter zone|Ravitaillement 2
    |Zone de collecte|R onto Mill Lane|Mill Lane, turn right|Légèrement à gauche|Držte se vpravo|Skręć w lewo
    |Traffic island|Marshal 4|Îlot directionnel|Kruhový objezd|Road furniture|500m to sprint|Sprint in 500m
    |Deviation right|Level crossing|Danger: descent|5 km to go|KM 0|Départ fictif
    |12.3km @ 6.5%|Water|via3|Info|Finish|Turn left onto Sprint Road""".replace("\n    ", "").split("|"),
)
def test_cues_and_furniture_name_nothing(name):
    course = signed(Sign(0, name), Sign(8, name), Sign(21, name), Sign(40, name))
    assert course == signed()


@pytest.mark.parametrize(
    "name",
    """Leftwich|Turnhout|Water Orton|Waterloo|Feedham|Sprinton|Land's End|West End|Le Pavé|Rue du Pavé
    |Côte du Sprint|Sprint Valley|Pave Lane|Rive Gauche|Follower
    |Cobble Hill|Finestre|Starting Post|Bridge of Allan|Left Hand Canyon|Kasseiberg|高山""".replace(
        "\n    ", ""
    ).split("|"),
)
def test_a_keyword_inside_a_place_name_is_no_keyword(name):
    course = signed(Sign(8, name))
    assert ([place["name"] for place in course["places"]], course["sprints"]) == ([name], [])
    assert not any(section.get("cobbles") for section in course["road"])


@pytest.mark.parametrize(
    ("written", "kind", "name"),
    [
        ("Côte du Sprint", "3rd Category", "Côte du Sprint"),
        ("Secteur Haut", "summit", "Secteur Haut"),
        ("World's End", "summit", "World's End"),
        ("Col Vert (6,0 km à 7%)", "climb", "Col Vert"),
        ("KOM: Col Vert - 820 m", "generic", "Col Vert"),
        ("Col Vert", "generic", "Col Vert"),
    ],
)
def test_a_climbs_own_waypoint_names_it_before_a_nearer_place(written, kind, name):
    course = signed(Sign(21, "Le Chalet"), Sign(20.2, written, kind))
    assert ([top["name"] for top in course["summits"]], course["sprints"]) == ([name], [])


@pytest.mark.parametrize("kind", ["left", "Food", "first_aid", "Danger", "DEVIATION", "checkpoint", "TSLR"])
def test_a_cues_type_outranks_a_places_name(kind):
    assert signed(Sign(21, "Col Vert", kind), Sign(8, "Sprint Lane", kind)) == signed()
