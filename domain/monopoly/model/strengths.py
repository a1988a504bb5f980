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
    "passenger": 186, "proxy": 102, "butler": 97, "realtor": 90, "homemaker": 86, "gambler": 79,
    "skipper": 79, "utilitarian": 70, "lloyd": 53, "bully": 49, "tweak": 45, "terrorist": 26, "silencer": 24,
    "trasher": 16, "taxman": 10, "changeling": 4, "tram": 4, "anomaly": 3, "warrior": 3, "negotiator": 1,
    "speedster": 1, "depositor": 0, "insect": -4, "triplicate": -4, "visa": -6, "dealer": -8,
    "about_face": -9, "warden": -10, "slug": -16, "deuce": -18, "liquifier": -19, "witch": -19, "snail": -20,
    "waiter": -30, "amoeba": -34, "schizoid": -35, "mint": -36, "trader": -36, "centralizer": -38,
    "grief": -38, "clone": -40, "mobile_home": -40, "plant": -43, "transporter": -47, "laser": -49,
    "architect": -52, "negator": -53, "usurer": -56, "queue": -65, "seeker": -66, "snatcher": -68,
    "land_grabber": -71,
}  # fmt: skip
"""The `strength` column of the manual's balance report."""
