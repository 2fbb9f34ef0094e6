import json


def test_the_table_has_every_name_whole_and_json_every_prize(run):
    listed = json.loads(run("structures", "--json").stdout)["structures"]
    payouts = {structure["name"]: structure["payouts"] for structure in listed}
    assert payouts["nine-max"] == [50, 30, 20]
    assert len(payouts["180-player"]) == 27
    assert set(payouts) <= set(run("structures").stdout.split())
