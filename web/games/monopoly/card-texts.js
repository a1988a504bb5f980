// Each power in a player's words: what it does, and an example. The full rule comes from the server.

/** @type {Record<string, [string, string]>} */
export const CARD_TEXTS = {
  about_face: [
    "After rolling, you may move backwards instead, though never back across GO.",
    "Ann rolls 4 on Illinois Avenue, backs up to Free Parking and earns a Zap.",
  ],
  amoeba: [
    "Just before your turn, you may move your buildings around your complete groups, for free. They must end up even.",
    "Ann moves four houses from her cheapest streets to Park Place and Boardwalk.",
  ],
  anomaly: [
    "Cancel anybody’s latest roll or card, your own too. They roll or draw again.",
    "Bob rolls his way to an unsold Boardwalk. Ann cancels the roll.",
  ],
  architect: [
    "You may build with only two streets of a group of three, up to two houses on each.",
    "Ann owns two of the orange streets, and puts two houses on each.",
  ],
  bully: [
    "When you land in a group where others stand, you may make them pay you $300 or hand over an unbuilt deed.",
    "Ann lands next to Bob and Cat. Bob pays $300, and Cat gives up Baltic Avenue.",
  ],
  butler: [
    "You keep a tip of up to $20 from any sum that passes between the Bank and another player.",
    "Bob passes GO. He gets $180, and Ann gets $20.",
  ],
  centralizer: ["You need not build evenly.", "Ann puts three houses on Boardwalk and none on Park Place."],
  changeling: [
    "Whenever you pay rent, you swap this power for one of the owner’s.",
    "Ann pays Bob $26 and takes his Proxy. Now he is the Changeling.",
  ],
  clone: [
    "You may charge the rent of any other street of yours that has the same buildings.",
    "Bob lands on Baltic Avenue, with two houses, and pays Boardwalk’s $600.",
  ],
  dealer: [
    "You draw two cards and choose one. You may also make others throw back the first card that they draw.",
    "Ann sees a $15 tax and a $50 dividend, and takes the dividend.",
  ],
  depositor: [
    "You get half of what others pay the Bank, and pay only half yourself. Buying deeds and buildings does not count.",
    "Bob pays a tax of $75, and $37 of it goes to Ann.",
  ],
  deuce: [
    "When your turn is over, you may take a second one.",
    "Ann buys Baltic Avenue, goes again, and buys Connecticut Avenue too.",
  ],
  gambler: [
    "Roll in secret and claim any roll. If you are challenged, whoever is wrong pays $500.",
    "Ann rolls 4 and claims 10. Bob challenges, wins $500, and she moves 4.",
  ],
  grief: [
    "Whenever you have to pay, name a third player, who pays the Bank as much.",
    "Ann pays Bob $50 in rent and names Cat, who pays the Bank $50.",
  ],
  homemaker: [
    "You start with half of the buildings in a hoard, and sell them to others at double the price. Sold buildings come to you.",
    "The Bank is out of houses, so Bob pays Ann $200 for a $100 house.",
  ],
  insect: [
    "Each time that you pass GO, copy another player’s power for one lap.",
    "Ann copies Proxy, and collects $300. Next lap she must choose another.",
  ],
  land_grabber: [
    "When you land on somebody’s unbuilt property, you may buy it from them at twice its price.",
    "Ann pays Bob $20 in rent on Illinois Avenue, then takes it for $480.",
  ],
  laser: [
    "You may make another player buy blind: they pay the price, and get a random unsold deed.",
    "Bob pays $400 for Boardwalk and gets Baltic Avenue.",
  ],
  liquifier: [
    "You pay no interest on mortgages, and sell buildings for all that they cost.",
    "Ann lifts Boardwalk’s mortgage for $200 instead of $220.",
  ],
  lloyd: [
    "Before another player rolls, you may sell them insurance. You keep the fee, and the Bank pays out if they owe rent that turn.",
    "Bob pays Ann $30 to insure a hotel. He lands on a rent, and draws $250.",
  ],
  mint: ["Your $1 bills can be spent as $10 bills.", "Ann pays $60 with five $1 bills and a $10."],
  mobile_home: [
    "Your token is a house. Whoever lands on the street where you stand pays you, as if it had one house more.",
    "Ann stands on Cat’s hotel on New York Avenue. Bob lands there and pays Ann $1,080.",
  ],
  negator: [
    "Cancel another player’s decision, unless it is collecting rent or using a power. They cannot try again until their next turn.",
    "Bob wants Boardwalk. Ann says no, and wins it at an auction that he cannot enter.",
  ],
  negotiator: [
    "Every trade needs your consent, unless each trader pays you $200.",
    "Ann refuses Bob and Cat’s swap. They pay her $400 between them, and it goes ahead.",
  ],
  passenger: [
    "When you cross a railroad, you may count on from the next one. When you land on one, you may ride to any other.",
    "Ann rolls 6 on Baltic Avenue, rides to the next railroad, and ends on New York Avenue.",
  ],
  plant: [
    "You may take half the rent and borrow one of the payer’s powers, or no rent and both, until they reach Free Parking or GO.",
    "Bob owes $35. Ann takes $17, and his Speedster.",
  ],
  proxy: [
    "You start with $500 more, your salary is $300, and the Bank pays up to $300 of any auction that you win.",
    "Ann wins Boardwalk at $420, and pays $120.",
  ],
  queue: [
    "You choose the order of turns in each round, and may limit the time between turns to a minute.",
    "Ann goes last in one round and first in the next.",
  ],
  realtor: [
    "You buy deeds at half price. Others may too, by paying you instead of the Bank.",
    "Bob pays Ann $200 for Boardwalk. The Bank gets nothing.",
  ],
  schizoid: [
    "You set a secret second way to win, open to everybody. Whoever pays you rent may ask one yes-or-no question about it.",
    "Ann chooses owning three railroads. Bob buys his third, and wins by surprise.",
  ],
  seeker: [
    "On your turn, ask a player a yes-or-no question. They must answer truly, and keep their word.",
    "Bob says that he will not buy Boardwalk. He lands there, and cannot.",
  ],
  silencer: [
    "Silence a player as they speak. Until their next turn they cannot talk, buy, trade or demand rent.",
    "Ann silences Bob as he asks for $600 in rent. Nobody speaks for him, so she pays nothing.",
  ],
  skipper: [
    "You stop on GO instead of passing it, and then skip one side of the board for that lap.",
    "Ann skips the side with Bob’s orange hotels.",
  ],
  slug: [
    "The square that you leave is sticky until your next turn: anybody passing it must stop there.",
    "Ann leaves Luxury Tax. Bob would have passed it, but sticks, and pays.",
  ],
  snail: [
    "You may limit how many buildings another player buys, down to one, until their next turn.",
    "Bob orders six houses. Ann allows one.",
  ],
  snatcher: [
    "When another player declines a deed, you may buy it at once for 10% off.",
    "Bob declines Park Place, and Ann gets it for $315.",
  ],
  speedster: ["Your higher die counts double. On doubles, both do.", "Ann rolls 2 and 5, and moves 12."],
  taxman: ["All taxes are paid to you, and you pay none.", "Bob lands on Luxury Tax, and pays Ann."],
  terrorist: [
    "You hide a bomb on a square. Whoever lands there goes back to where they started, and the square loses its buildings or, with none, its owner.",
    "Bob lands on the bomb under Cat’s Baltic Avenue. He goes back, and the Bank takes the deed.",
  ],
  trader: [
    "When you land on an unbuilt property of your own, you may swap it for anybody’s unbuilt property.",
    "Ann lands on her Baltic Avenue, and swaps it for Bob’s Boardwalk.",
  ],
  tram: [
    "After rolling, you may make another player move in your place.",
    "Ann rolls 4, stays put, and sends Bob to her Boardwalk.",
  ],
  transporter: [
    "When one token lands on another, you may beam it to any other square that has a token.",
    "Bob lands on Ann’s square. She beams him to Cat, on Luxury Tax.",
  ],
  trasher: [
    "Before you pay rent, you may knock down one building there.",
    "Ann wrecks one of three houses on Illinois Avenue, and pays $300 instead of $750.",
  ],
  triplicate: [
    "You may throw three dice and keep any two.",
    "Ann throws 1, 3 and 4, and keeps the 1 and the 4.",
  ],
  tweak: [
    "Change any one number by 1: a die, a move, a count of houses, a payment.",
    "Ann counts three houses on New York Avenue as two, and pays $220 instead of $600.",
  ],
  usurer: [
    "You collect the rent on other people’s mortgaged properties, and may buy a deed for half its price as it is mortgaged.",
    "Cat lands on Bob’s mortgaged Boardwalk, and pays Ann $50.",
  ],
  utilitarian: [
    "Both utilities are yours for good. Whoever passes GO pays you $20 a house and $80 a hotel.",
    "Bob passes GO with four houses and a hotel, and pays Ann $160.",
  ],
  visa: [
    "You pay for everything later, when you pass GO. If you cannot settle then, you are bankrupt.",
    "Ann runs up $290. At GO she collects $200 and pays it all.",
  ],
  waiter: [
    "You may keep a card that you draw, unseen, and play it later on anybody.",
    "Ann keeps “Advance to Boardwalk”, and plays it on Bob once she owns it.",
  ],
  warden: [
    "You never go to Jail, but send somebody else. You get all bail, and may claim half of what prisoners collect.",
    "Ann lands on Go to Jail and jails Bob. Later she gets his $50 bail.",
  ],
  warrior: [
    "Each rent that you pay earns a point, and each point takes $20 off later rents.",
    "With two points, Ann pays $10 of a $50 rent, and earns a third.",
  ],
  witch: [
    "After paying rent, you may curse the property. Half of its next rent comes to you.",
    "Ann curses Park Place. When Cat pays $35 there, Ann gets $18.",
  ],
};
