"""What a site says of a game's makers and its terms."""

TERMS = "credits: Disegni di **Example Art**.\nlicense: Solo per uso personale.\nunofficial: Il Borgo\n"


def test_makers_and_terms_cause_no_erratum(demo):
    demo.ok("release", "demo", "1.0", "--jobs", 1)
    demo.append("game.yaml", TERMS)
    result = demo.ok("errata", "demo", "--since", "1.0", "--jobs", 1)
    assert "no changes since 1.0" in result.out and not result.err
