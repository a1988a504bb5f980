"""How strong each power is in each version, for the balanced deal.

They are in hundredths of log-odds: 70 more points double a hand's odds of winning. Deals follow from these numbers,
so changing one makes a new version of the rules.
"""

STRENGTHS = {
    "passenger": 185, "proxy": 111, "butler": 99, "realtor": 85, "homemaker": 83, "skipper": 81,
    "gambler": 76, "utilitarian": 68, "tweak": 52, "lloyd": 51, "bully": 47, "silencer": 26, "terrorist": 22,
    "trasher": 12, "anomaly": 11, "taxman": 10, "changeling": 6, "tram": 5, "negotiator": 4, "speedster": 4,
    "dealer": -2, "insect": -2, "triplicate": -2, "warrior": -4, "about_face": -7, "visa": -9,
    "depositor": -10, "warden": -13, "slug": -14, "deuce": -20, "snail": -20, "witch": -21, "liquifier": -22,
    "waiter": -32, "mint": -34, "trader": -34, "amoeba": -35, "grief": -37, "schizoid": -38,
    "mobile_home": -39, "centralizer": -41, "plant": -44, "clone": -45, "transporter": -47, "laser": -48,
    "architect": -53, "negator": -53, "usurer": -55, "seeker": -60, "queue": -62, "snatcher": -63,
    "land_grabber": -71,
}  # fmt: skip

STRENGTHS_2 = {
    "passenger": 184, "proxy": 102, "butler": 98, "realtor": 98, "homemaker": 84, "gambler": 80,
    "skipper": 79, "utilitarian": 72, "lloyd": 53, "bully": 49, "tweak": 45, "terrorist": 26, "silencer": 22,
    "trasher": 19, "taxman": 8, "changeling": 7, "tram": 6, "negotiator": 5, "anomaly": 3, "speedster": 2,
    "warrior": 2, "depositor": -3, "dealer": -5, "insect": -6, "about_face": -8, "triplicate": -8, "visa": -9,
    "slug": -10, "warden": -11, "liquifier": -13, "snail": -15, "witch": -18, "deuce": -20, "waiter": -31,
    "amoeba": -36, "centralizer": -36, "clone": -36, "schizoid": -36, "trader": -36, "grief": -41,
    "mint": -42, "plant": -43, "mobile_home": -44, "laser": -47, "negator": -49, "architect": -51,
    "transporter": -51, "usurer": -60, "snatcher": -65, "queue": -66, "land_grabber": -70, "seeker": -76,
}  # fmt: skip
"""The `strength` column of the manual's balance report."""
