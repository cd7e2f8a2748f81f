/** The shapes that the server sends. This module holds types only and is never loaded. */

/** @typedef {"yellow" | "green" | "polka_dot" | "white" | "rainbow"} Jersey */

/**
 * @typedef {object} Section
 * @property {number} length
 * @property {string} terrain
 * @property {number} width
 * @property {number} from
 * @property {number} to
 * @property {number} slope 0 is flat, -1 downhill, 1 to 4 uphill.
 * @property {boolean} [cobbles]
 * @property {boolean} [dip]
 * @property {string} [place]
 * @property {string} [summit]
 * @property {string} [sprint]
 * @property {string} [check]
 */

/** @typedef {{at: number, name: string}} Landmark */
/** @typedef {Landmark & {points: number[]}} Sprint */
/** @typedef {Sprint & {length: number, category: string, difficulty: number}} Summit */

/**
 * A stage with everything that the rules derive from it.
 * @typedef {object} Course
 * @property {string} name
 * @property {string} game
 * @property {string} kind
 * @property {string} about
 * @property {string} start
 * @property {string} finish
 * @property {string} landscape
 * @property {number} length
 * @property {Section[]} road
 * @property {Summit[]} summits
 * @property {Sprint[]} sprints
 * @property {Landmark[]} checks
 * @property {Landmark[]} places
 * @property {boolean} summit_finish
 * @property {number} [great_escape]
 * @property {number} [km]
 * @property {number} [winner_seconds]
 * @property {number} [speed]
 * @property {number | null} [zone] The protective zone's first field.
 * @property {number | null} [limit] The time limit, in seconds.
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {string} text
 * @property {number} value
 * @property {number} [count]
 * @property {number} [flat]
 * @property {number} [climb]
 * @property {number} [descent]
 * @property {number} [seconds]
 * @property {number} [escapes]
 * @property {string} [on] The terrain that a trump needs.
 * @property {string | null} [answers] The event that a remedy answers.
 * @property {Jersey | null} [jersey]
 */

/**
 * @typedef {object} Choice
 * @property {string} id
 * @property {string} kind
 * @property {string} label
 * @property {string} detail
 * @property {string} rule
 * @property {number | null} lands Null when chance decides.
 * @property {[number, number] | null} range
 * @property {string | null} cost The name of the card that it spends.
 * @property {Card | null} card
 * @property {number | null} rider The rider placed, served, named or followed.
 */

/**
 * @typedef {object} Rider
 * @property {number} id
 * @property {number} seat
 * @property {number} bib
 * @property {string} name
 * @property {number} space
 * @property {number} lane 0 is the racing line.
 * @property {"waiting" | "riding" | "finished" | "out"} status
 * @property {Jersey | null} jersey
 * @property {boolean} moved
 * @property {string[]} flags
 * @property {number} cards_played
 * @property {Card | null} card
 */

/** @typedef {{seat: number, rider: number | null, kind: string}} Decision */
/** @typedef {{riders: number[], space: number, gap: number}} Group */
/** @typedef {{from: number, to: number, kind: string}} Weather */
/** @typedef {{seat: number, team_busy: boolean | number, neutral_busy: boolean | number}} Cars */
/** @typedef {{rider: number, throws: number, splits: number[], gap: number | null}} TrialTime */
/** @typedef {{start_list: number[], hot_seat: number | null, times: TrialTime[], hand: Card[]}} Trial */

/**
 * The race as it lies on the table.
 * @typedef {object} View
 * @property {string} game
 * @property {number} stage
 * @property {number} stages
 * @property {number} round
 * @property {boolean} over
 * @property {Decision | null} decision
 * @property {{name: string, hand: Card[]}[]} teams
 * @property {Rider[]} riders
 * @property {Card | null} drawn
 * @property {number | null} die
 * @property {Group[]} groups
 * @property {{rider: number, gap: number}[]} virtual
 * @property {{rider: number, late: number}[]} arrivals
 * @property {number} [dealer]
 * @property {number | null} [broom]
 * @property {number} [start_spaces]
 * @property {Weather[]} [weather]
 * @property {Cars[]} [cars]
 * @property {number | null} [limit]
 * @property {number[]} [at_risk]
 * @property {number[]} [suspects]
 * @property {Trial | null} [trial]
 */

/**
 * Something that happened. Its kind decides which of the optional facts it has.
 * @typedef {object} RaceEvent
 * @property {string} kind
 * @property {string} rule
 * @property {number} rider -1 when it concerns no rider.
 * @property {number} [stage]
 * @property {Rider[]} [riders]
 * @property {number} [round]
 * @property {number} [dealer]
 * @property {number} [from]
 * @property {number} [to]
 * @property {number} [lane]
 * @property {string} [how]
 * @property {number} [wheel]
 * @property {number} [blocked]
 * @property {boolean | number} [shelter]
 * @property {boolean} [escape]
 * @property {Card} [card]
 * @property {Card[]} [cards]
 * @property {number} [die]
 * @property {string} [why]
 * @property {string} [what]
 * @property {boolean} [saved]
 * @property {number[]} [down]
 * @property {string} [car]
 * @property {string} [name]
 * @property {number} [place]
 * @property {number} [points]
 * @property {number} [late]
 * @property {number} [gap]
 * @property {Weather[]} [stretches]
 * @property {Jersey} [jersey]
 * @property {string} [title]
 * @property {number | null} [winner]
 */

/** @typedef {{place: number, rider: number | null, seat: number, value: number, gap: number}} ClassificationRow */

/**
 * @typedef {object} Classification
 * @property {string} id
 * @property {string} title
 * @property {Jersey | null} jersey
 * @property {"time" | "points" | "average" | "wins"} unit
 * @property {"riders" | "teams"} of
 * @property {ClassificationRow[]} rows
 */

/**
 * @typedef {object} Placing
 * @property {number | null} place
 * @property {number} rider
 * @property {number | null} late
 * @property {number | null} seconds
 * @property {number | null} gap
 * @property {number} points
 * @property {number} mountain_points
 * @property {number} cards
 * @property {"finished" | "broom_wagon" | "outside_limit" | "injured" | "disqualified"} status
 * @property {boolean} protected
 */

/**
 * @typedef {object} StageResult
 * @property {number} index
 * @property {string} name
 * @property {string} kind
 * @property {boolean} counts False for a championship.
 * @property {Placing[]} placings
 * @property {{name: string, riders: number[], points: number[]}[]} summits
 * @property {{name: string, riders: number[], points: number[]}[]} sprints
 * @property {number[]} corners
 * @property {{suspects: number[], positive: number[], expelled: number[]} | null} doping
 * @property {{rider: number, gap: number}[]} general
 */

/**
 * @typedef {object} Standings
 * @property {string} game
 * @property {string} title
 * @property {"tour" | "classics"} format
 * @property {boolean} over
 * @property {number | null} winner
 * @property {string[]} teams
 * @property {{id: number, seat: number, bib: number, name: string, out: string | null}[]} riders
 * @property {Classification[]} classifications The first one decides the game.
 * @property {StageResult[]} stages
 */

/** @typedef {"always" | "matters" | "auto"} Order */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {string[]} riders
 * @property {"human" | "open" | "bot"} player
 * @property {string | null} bot Also set on a human's seat while a bot rides it.
 * @property {boolean} online
 * @property {Order[] | null} orders Null, like the next two, on the seats of others.
 * @property {boolean | null} auto_place
 * @property {boolean | null} riding_out
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {"tour" | "classics"} format
 * @property {string} space_word
 * @property {string} round_word
 * @property {{name: string, kind: string}[]} stages
 * @property {number} openers how many of the first stages are championships, outside the classifications
 * @property {Record<string, string | number | boolean>} options
 * @property {boolean} house_rules
 * @property {boolean} online
 * @property {boolean} guided
 * @property {boolean} practice
 * @property {boolean} hints
 * @property {number | null} clock
 * @property {"lobby" | "racing" | "over"} status
 * @property {boolean} paused
 * @property {Seat[]} seats
 * @property {boolean} host
 * @property {number[]} mine
 * @property {number} watchers
 * @property {string | null} rematch
 * @property {string} share
 * @property {boolean} can_take_back
 */

/** @typedef {Decision & {id: string, mine: boolean, choices: Choice[], seconds: number | null}} Turn */

/**
 * A line of commentary.
 * @typedef {object} Line
 * @property {string} text
 * @property {string} rule
 * @property {number} level 0 is for the full log only, 1 is worth telling, 2 is a headline.
 * @property {number | null} rider
 * @property {number} stage
 * @property {number} move
 * @property {number} event Its index in the events that it came with.
 */

/** @typedef {{n: number, seat: number | null, name: string, text: string, at: number}} Chat */

/**
 * @typedef {object} Snapshot
 * @property {Table} table
 * @property {Chat[]} chat
 * @property {number} played
 * @property {Course} course
 * @property {View | null} view Null in the lobby, like the standings.
 * @property {Standings | null} standings
 * @property {Line[]} lines
 * @property {Turn | null} turn
 */

/**
 * One or more moves. The one that ends a stage brings the standings and the next course.
 * @typedef {object} Step
 * @property {number} played
 * @property {RaceEvent[]} events
 * @property {Line[]} lines
 * @property {View} view
 * @property {Course} [course]
 * @property {Standings} [standings]
 */

/** @typedef {Step & {since: number, turn: Turn | null, skip: boolean}} Update */

/**
 * @typedef {object} Moment
 * @property {number} move
 * @property {number} played
 * @property {number[]} stage_starts
 * @property {RaceEvent[]} events Those before the first decision, at move 0 only.
 * @property {Course} course
 * @property {View} view
 * @property {Standings} standings
 * @property {Line[]} lines
 */

/** @typedef {{action: string, stage: number, stage_margin: number, overall: number, overall_margin: number}} Hint */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Record<string, unknown>} when
 * @property {string} title
 * @property {string} text
 * @property {string} rule
 */

export {};
