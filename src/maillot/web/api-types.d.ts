// Made from the server's models by `python tools/client_types.py`. Do not edit.

export interface paths {
    "/api/tables/{table_id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move
         * @description Answered only once the move is committed. Safe to send again.
         */
        post: operations["move_api_tables__table_id__moves_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Clock
         * @description The clock is held for a player who has the socket open, until they say here that they see the move.
         */
        post: operations["start_clock_api_tables__table_id__ready_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Next Stage
         * @description End the pause between two stages.
         */
        post: operations["next_stage_api_tables__table_id__next_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/ride-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ride Out
         * @description A bot rides one of this player's teams, or all, to the end of the stage.
         */
        post: operations["ride_out_api_tables__table_id__ride_out_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/take-back": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take Back
         * @description Go back to the last decision that a person made in this stage. The game then counts as practice.
         */
        post: operations["take_back_api_tables__table_id__take_back_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/catalogue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Catalogue
         * @description The games with their options, stages, tours and teams, and the bots from the weakest up.
         */
        get: operations["read_catalogue_api_catalogue_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/course": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Describe Course
         * @description A stage as the board draws it.
         */
        post: operations["describe_course_api_games__game__course_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/rulebook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Default Rulebook */
        get: operations["default_rulebook_api_games__game__rulebook_get"];
        put?: never;
        /**
         * House Rulebook
         * @description The rulebook with the numbers of a rule set that is at no table yet.
         */
        post: operations["house_rulebook_api_games__game__rulebook_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Default Lessons */
        get: operations["default_lessons_api_games__game__lessons_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/rulebook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Table Rulebook
         * @description The rulebook with the numbers of the rule set in play.
         */
        get: operations["table_rulebook_api_tables__table_id__rulebook_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Table Lessons */
        get: operations["table_lessons_api_tables__table_id__lessons_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Jobs
         * @description The jobs that riders can be given in this game.
         */
        get: operations["list_jobs_api_tables__table_id__jobs_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give Orders
         * @description What is left out stays as it was.
         */
        post: operations["give_orders_api_tables__table_id__seats__seat__orders_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give Hint
         * @description Each option's estimated chance of winning, the best of them, and why.
         */
        post: operations["give_hint_api_tables__table_id__hint_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/stages/{stage}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Review
         * @description Each team's chances through a finished stage, what decided it, and a verdict on the asker's choices.
         */
        get: operations["read_review_api_tables__table_id__stages__stage__review_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/honours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Honours
         * @description The totals, and the latest races in which something was won.
         */
        get: operations["read_honours_api_me_honours_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-rules/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Form
         * @description The fields of a game's rule set, with the edition's defaults.
         */
        get: operations["form_api_house_rules__game__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-rules/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check */
        post: operations["check_api_house_rules_check_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-rules/{game}/check-text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check Text
         * @description Like `check`, for TOML that is being typed. No text is no change.
         */
        post: operations["check_text_api_house_rules__game__check_text_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-rules/{game}/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import File
         * @description Like `check`, for a TOML file sent as the body. `typed` is the file's own text.
         */
        post: operations["import_file_api_house_rules__game__import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-rules/compare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Compare
         * @description The same bot races on one stage under the `house` rules and under their edition's `default`.
         */
        post: operations["compare_api_house_rules_compare_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Leagues
         * @description This player's leagues, newest first: all that are under way, and the latest of the others.
         */
        get: operations["list_leagues_api_leagues_get"];
        put?: never;
        /**
         * Create League
         * @description Whoever makes a league is its organiser and its first member.
         */
        post: operations["create_league_api_leagues_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Daily Stage
         * @description This player's league of one in that game. A new one starts today if none is under way.
         */
        post: operations["daily_stage_api_leagues_daily_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read League */
        get: operations["read_league_api_leagues__league_id__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read News
         * @description With the chat since line `after`, which is for members only.
         */
        get: operations["read_news_api_leagues__league_id__news_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/rankings/{ranking}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Ranking
         * @description With all its rows.
         */
        get: operations["read_ranking_api_leagues__league_id__rankings__ranking__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/table.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download Table */
        get: operations["download_table_api_leagues__league_id__table_csv_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/qr.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** League Code */
        get: operations["league_code_api_leagues__league_id__qr_svg_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/stages/{stage}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Stage Sheet
         * @description Its road, and the finished rides, the best first: all, or `limit` of them and the asker's.
         */
        get: operations["read_stage_sheet_api_leagues__league_id__stages__stage__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/stages/{stage}/ghosts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Ghosts */
        get: operations["read_ghosts_api_leagues__league_id__stages__stage__ghosts_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/stages/{stage}/rides/{member}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Ride */
        get: operations["read_ride_api_leagues__league_id__stages__stage__rides__member__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/stages/{stage}/ride": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ride Stage
         * @description Begins the member's one ride of an open stage, or finds the one that they have begun.
         */
        post: operations["ride_stage_api_leagues__league_id__stages__stage__ride_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join League
         * @description Also for coming back, and for changing one's name.
         */
        post: operations["join_league_api_leagues__league_id__join_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave League
         * @description The league is deleted when its last member leaves.
         */
        post: operations["leave_league_api_leagues__league_id__leave_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** League Chat */
        post: operations["league_chat_api_leagues__league_id__chat_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark Chat Read */
        post: operations["mark_chat_read_api_leagues__league_id__read_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/members/{member}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove Member
         * @description For the organiser. The member's rides and chat go too.
         */
        post: operations["remove_member_api_leagues__league_id__members__member__remove_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/stages/{stage}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Extend Close
         * @description For the organiser, before the stage has closed. Later stages close no sooner.
         */
        post: operations["extend_close_api_leagues__league_id__stages__stage__extend_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leagues/{league_id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End League
         * @description For the organiser. The stages that somebody has begun close now, and the later ones are dropped.
         */
        post: operations["end_league_api_leagues__league_id__end_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Library
         * @description Every stage, tour and rule set, newest first.
         */
        get: operations["read_library_api_library_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library/sheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Sheets
         * @description The title of a built-in race is in the caller's language.
         */
        get: operations["list_sheets_api_library_sheets_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library/bin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Bin
         * @description What was deleted or replaced, latest first.
         */
        get: operations["read_bin_api_library_bin_get"];
        put?: never;
        post?: never;
        /** Empty Bin */
        delete: operations["empty_bin_api_library_bin_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move In
         * @description What a browser's own storage held: all of it or none, and each item only once.
         */
        post: operations["move_in_api_library_import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library/{shelf}/{item_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Item */
        get: operations["read_item_api_library__shelf___item_id__get"];
        put?: never;
        /**
         * Save Item
         * @description Refused as `stale` if the item has a newer revision than the one named.
         */
        post: operations["save_item_api_library__shelf___item_id__post"];
        /**
         * Delete Item
         * @description It goes to the bin.
         */
        delete: operations["delete_item_api_library__shelf___item_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/library/{shelf}/{item_id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore Item
         * @description Brings a revision back from the bin, where the current one takes its place.
         */
        post: operations["restore_item_api_library__shelf___item_id__restore_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Notice Settings */
        get: operations["notice_settings_api_notices_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Subscribe
         * @description Takes the place of this device's last one. Its pushes are in the language of this request.
         */
        put: operations["subscribe_api_notices_subscription_put"];
        post?: never;
        /** Unsubscribe */
        delete: operations["unsubscribe_api_notices_subscription_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices/socket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe Notice Socket
         * @description A WebSocket. It takes `{"showing": PATH or null, "seen": BOOL}`: what is on screen, and if watched.
         */
        get: operations["describe_notice_socket_api_notices_socket_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Player */
        get: operations["read_player_api_me_get"];
        put?: never;
        /** Change Player */
        post: operations["change_player_api_me_post"];
        /**
         * Erase Player
         * @description Everything of the caller's, on every device. It cannot be undone.
         */
        delete: operations["erase_player_api_me_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Usage */
        get: operations["read_usage_api_me_usage_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Devices */
        get: operations["list_devices_api_me_devices_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/devices/{device_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove Device
         * @description It can no longer reach anything of the player's, even by a personal link that it has seen.
         */
        delete: operations["remove_device_api_me_devices__device_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Device Link
         * @description A link that adds one device. It replaces any earlier one.
         */
        post: operations["device_link_api_me_link_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read Invitation
         * @description Whose link it is, and what the caller would bring along. It changes nothing.
         */
        post: operations["read_invitation_api_me_invitation_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join
         * @description This device becomes one of the player's who made the link, with all that it had.
         */
        post: operations["join_api_me_join_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Player
         * @description Names, library, bin, honours and the record of each game. Nothing in it opens a door on this server.
         */
        get: operations["export_player_api_me_export_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Player
         * @description Adds whatever is not here yet. Games come as practice, with bots in the other people's seats.
         */
        post: operations["import_player_api_me_import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/moments/{move}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Moment
         * @description The game as it stood after so many actions.
         */
        get: operations["read_moment_api_tables__table_id__moments__move__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Steps
         * @description What happened next, an action at a time.
         */
        get: operations["read_steps_api_tables__table_id__steps_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Standings
         * @description As they are now, or as they were after a stage, counted from 0.
         */
        get: operations["read_standings_api_tables__table_id__standings_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/stages/{stage}/course": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Course */
        get: operations["read_course_api_tables__table_id__stages__stage__course_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download Record
         * @description Of a league ride, only the finished stages.
         */
        get: operations["download_record_api_tables__table_id__record_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/results.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download Results */
        get: operations["download_results_api_tables__table_id__results_csv_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/play-on": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play On
         * @description A new practice game that starts from a moment of this one, with fresh chance.
         */
        post: operations["play_on_api_tables__table_id__play_on_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload Record
         * @description A practice game made from a record, paused where the record ends.
         */
        post: operations["upload_record_api_records_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/score/books": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * New Book
         * @description A book with no sheets yet.
         */
        post: operations["new_book_api_score_books_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/score/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score Page
         * @description All that is needed to fill in a stage, and its result once it can be scored.
         *
         *     The answer is for an earlier stage if that one cannot be scored yet, or ends the game.
         */
        post: operations["score_page_api_score_page_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/score/ahead": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pages Ahead
         * @description The next few stages' pages, unscored, so that entries can go on while the server is out of reach.
         */
        post: operations["pages_ahead_api_score_ahead_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/score/amend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Amend Book
         * @description The book under corrected teams, options or rules. Entries follow their riders' bibs.
         */
        post: operations["amend_book_api_score_amend_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/score/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export Sheet
         * @description The book as a score sheet, blank where nothing has been entered. A workbook has the results too.
         */
        post: operations["export_sheet_api_score_export_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/score/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Sheet
         * @description The book on a CSV or .xlsx score sheet that is sent as the body. `game` is for one that states none.
         */
        post: operations["import_sheet_api_score_import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/sit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sit
         * @description Take an open seat, or name a team and its riders.
         */
        post: operations["sit_api_tables__table_id__seats__seat__sit_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join
         * @description Like `sit`, but another seat will do, and names can be given until the first stage ends.
         */
        post: operations["join_api_tables__table_id__join_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leave */
        post: operations["leave_api_tables__table_id__seats__seat__leave_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/player": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Assign
         * @description The host opens a seat, or gives it to a bot.
         */
        post: operations["assign_api_tables__table_id__seats__seat__player_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start
         * @description The host starts the race, and a bot takes each open seat.
         */
        post: operations["start_api_tables__table_id__start_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/hand-over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hand Over
         * @description A bot rides for a player, who keeps the seat.
         */
        post: operations["hand_over_api_tables__table_id__seats__seat__hand_over_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/offer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer
         * @description The host lets anybody take the seat of a guest who has lost it. A move by the guest withdraws that.
         */
        post: operations["offer_api_tables__table_id__seats__seat__offer_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seats/{seat}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume
         * @description The player takes the seat back from the bot.
         */
        post: operations["resume_api_tables__table_id__seats__seat__resume_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Personal Link
         * @description A link that moves this player's seats to whoever opens it. It replaces any earlier one.
         */
        post: operations["personal_link_api_tables__table_id__link_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Claim */
        post: operations["claim_api_tables__table_id__claim_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/socket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe Socket
         * @description A WebSocket. It sends a snapshot and then every change, and takes only the text "ping".
         */
        get: operations["describe_socket_api_tables__table_id__socket_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Tables
         * @description This player's games, newest first. Without `limit`, all of them.
         */
        get: operations["list_tables_api_tables_get"];
        put?: never;
        /**
         * Create Table
         * @description A game on one screen starts at once; an online table waits in its lobby.
         */
        post: operations["create_table_api_tables_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Table
         * @description The snapshot with which the table's socket would begin.
         */
        get: operations["read_table_api_tables__table_id__get"];
        put?: never;
        post?: never;
        /** Delete Table */
        delete: operations["delete_table_api_tables__table_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave Table
         * @description A guest takes the game off their list. If it is still being ridden, a bot has their seat for good.
         */
        post: operations["leave_table_api_tables__table_id__leave_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/missed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Missed */
        get: operations["read_missed_api_tables__table_id__missed_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Note Seen */
        post: operations["note_seen_api_tables__table_id__seen_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/qr.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Share Code */
        get: operations["share_code_api_tables__table_id__qr_svg_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change Settings */
        post: operations["change_settings_api_tables__table_id__settings_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Chat */
        post: operations["chat_api_tables__table_id__chat_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rematch
         * @description The same race again, with the same people and host. Whoever asks later gets the same table.
         */
        post: operations["rematch_api_tables__table_id__rematch_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/bounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Bounds
         * @description What a stage may hold, beyond what the catalogue says of its game.
         */
        get: operations["bounds_api_workshop_bounds_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/stages/{game}/{stage_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Built In
         * @description A built-in stage as its file has it, in the listener's language.
         */
        get: operations["built_in_api_workshop_stages__game___stage_id__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check
         * @description Every fault of a draft, and its course as far as one can be drawn in spite of them.
         */
        post: operations["check_api_workshop_check_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/test-ride": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ride With Bots
         * @description How the stage plays between club bots. The seed is fixed, so only edits move the figures.
         */
        post: operations["ride_with_bots_api_workshop_test_ride_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/stage/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Export Stage */
        post: operations["export_stage_api_workshop_stage_export_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/tour/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export Tour
         * @description Built-in stages are written out in full, as the edition has them.
         */
        post: operations["export_tour_api_workshop_tour_export_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/print": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Print Pages
         * @description A form, so that the pages can open in a new tab.
         */
        post: operations["print_pages_api_workshop_print_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/toml/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Toml
         * @description The body is a stage or tour file, as it is. With `newest`, built-in ids are the newest edition's.
         */
        post: operations["import_toml_api_workshop_toml_import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/route/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Road
         * @description The body is a GPX, TCX, FIT, KML or CSV file, as it is.
         */
        post: operations["import_road_api_workshop_route_import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/race/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Race
         * @description Route files and zips of them, as a tour. Each is a job of its own, so nobody waits for all of them.
         */
        post: operations["import_race_api_workshop_race_import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Acknowledgement */
        Acknowledgement: {
            /** Played */
            played: number;
            /** Repeated */
            repeated: boolean;
        };
        /** Alarm */
        Alarm: {
            error: components["schemas"]["ErrorView"];
            /**
             * Type
             * @constant
             */
            type: "error";
        };
        /** AmendedBook */
        AmendedBook: {
            setup: components["schemas"]["GameSetup"];
            /** Sheets */
            sheets: components["schemas"]["StageEntries-Output"][];
            /** Lost */
            lost: number;
        };
        /** Amendment */
        Amendment: {
            /** Setup */
            setup: {
                [key: string]: unknown;
            };
            /**
             * Sheets
             * @default []
             */
            sheets?: components["schemas"]["StageEntries-Input"][];
            /** Teams */
            teams: components["schemas"]["Team-Input"][];
            /** Options */
            options: {
                [key: string]: string | boolean | number;
            };
            /**
             * Rules
             * @description Without them, the book keeps its own
             */
            rules?: {
                [key: string]: unknown;
            } | null;
        };
        /** Answer */
        Answer: {
            /**
             * Turn
             * @description The id of the decision
             */
            turn: string;
            /** Action */
            action: string;
        };
        /**
         * Arrival
         * @description `round` is None while it has been rubbed out and not written again.
         */
        "Arrival-Input": {
            /** Rider */
            rider: number;
            /**
             * Round
             * @default 0
             */
            round?: number | null;
            /**
             * Out
             * @default false
             */
            out?: boolean;
        } & {
            [key: string]: unknown;
        };
        /**
         * Arrival
         * @description `round` is None while it has been rubbed out and not written again.
         */
        "Arrival-Output": {
            /** Rider */
            rider: number;
            /**
             * Round
             * @default 0
             */
            round: number | null;
            /**
             * Out
             * @default false
             */
            out: boolean;
        } & {
            [key: string]: unknown;
        };
        /** Asking */
        Asking: {
            /** Seat */
            seat: number;
            /** Rider */
            rider: number;
            /** Kind */
            kind: string;
        };
        /** Assignment */
        Assignment: {
            /**
             * Player
             * @enum {string}
             */
            player: "open" | "random" | "amateur" | "club" | "pro" | "champion";
        };
        /** BeatenLevel */
        BeatenLevel: {
            /** Game */
            game: string;
            /** Bot */
            bot: string;
            /** Times */
            times: number;
            /** First */
            first: number;
        };
        /** BinnedItem */
        BinnedItem: {
            /**
             * Shelf
             * @enum {string}
             */
            shelf: "stages" | "tours" | "rules" | "sheets";
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Game */
            game: string;
            /** Name */
            name: string;
            /**
             * Saved
             * @description Milliseconds since 1970
             */
            saved: number;
            /**
             * Fate
             * @enum {string}
             */
            fate: "deleted" | "replaced";
            /**
             * Binned
             * @description Milliseconds since 1970
             */
            binned: number;
        };
        /** Body_import_race_api_workshop_race_import_post */
        Body_import_race_api_workshop_race_import_post: {
            /** Files */
            files: string[];
        };
        /** Body_print_pages_api_workshop_print_post */
        Body_print_pages_api_workshop_print_post: {
            /**
             * Stage
             * @description As JSON
             * @default
             */
            stage?: string;
            /**
             * Paper
             * @default a4
             */
            paper?: string;
            /**
             * Options
             * @description As JSON
             * @default null
             */
            options?: string;
            /**
             * Rules
             * @description As JSON
             * @default null
             */
            rules?: string;
        };
        /** BookAtStage */
        BookAtStage: {
            /** Setup */
            setup: {
                [key: string]: unknown;
            };
            /**
             * Sheets
             * @default []
             */
            sheets?: components["schemas"]["StageEntries-Input"][];
            /**
             * Stage
             * @default 0
             */
            stage?: number;
        };
        /** BookContents */
        BookContents: {
            setup: components["schemas"]["GameSetup"];
            /** Sheets */
            sheets: components["schemas"]["StageEntries-Output"][];
        };
        /** BroughtItem */
        BroughtItem: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /**
             * Data
             * @description The stage, tour, rule set or score book
             */
            data: {
                [key: string]: unknown;
            };
            /**
             * Extra
             * @description Whatever else its editor keeps
             */
            extra?: {
                [key: string]: unknown;
            } | null;
            /**
             * Shelf
             * @enum {string}
             */
            shelf: "stages" | "tours" | "rules" | "sheets";
            /** Id */
            id: string;
            /**
             * Saved
             * @description Milliseconds since 1970
             */
            saved: number;
        };
        /** BrowserStorage */
        BrowserStorage: {
            /** Items */
            items: components["schemas"]["BroughtItem"][];
        };
        /** Calendar */
        Calendar: {
            /**
             * Pace
             * @default daily
             * @enum {string}
             */
            pace?: "daily" | "weekly" | "dates" | "open";
            /**
             * Zone
             * @default UTC
             */
            zone?: string;
            /**
             * At
             * @description When stages open and close, on the zone's clocks
             * @default 00:00
             */
            at?: string;
            /**
             * Days
             * @description The first, or else today; each stage's for `dates`; the close, if any, for `open`
             * @default []
             */
            days?: string[];
        };
        /** CardView */
        CardView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** Text */
            text: string;
            /** Value */
            value: number;
            /** Count */
            count?: number;
            /** Flat */
            flat?: number;
            /** Climb */
            climb?: number;
            /** Descent */
            descent?: number;
            /** Seconds */
            seconds?: number;
            /** On */
            on?: string;
            /** Answers */
            answers?: string | null;
            /** Escapes */
            escapes?: number;
            /** Jersey */
            jersey?: string;
            /** Factor */
            factor?: number;
        };
        /** Catalogue */
        Catalogue: {
            /** Reachable */
            reachable: boolean;
            /** Bots */
            bots: components["schemas"]["ListedBot"][];
            /** Games */
            games: components["schemas"]["ListedGame"][];
        };
        /** ChancePoint */
        ChancePoint: {
            /** Move */
            move: number;
            /** Round */
            round: number;
            /** Chances */
            chances: number[];
        };
        /** Chapter */
        Chapter: {
            /** Title */
            title: string;
            /** Intro */
            intro: string;
            /** Rules */
            rules: components["schemas"]["Rule"][];
        };
        /** ChartLine */
        ChartLine: {
            /** Member */
            member: number;
            /** Name */
            name: string;
            /** Values */
            values: (number | null)[];
        };
        /** Chat */
        Chat: {
            /** Text */
            text: string;
            /** Name */
            name?: string | null;
            /**
             * Key
             * @description Sent again with the same key, a line is said once
             */
            key?: string | null;
        };
        /** ChatMessage */
        ChatMessage: {
            /**
             * Type
             * @constant
             */
            type: "chat";
            /** N */
            n: number;
            /** Seat */
            seat: number | null;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** At */
            at: number;
        };
        /**
         * Choice
         * @description An `Offer`, put into words.
         */
        Choice: {
            /** Id */
            id: string;
            /** Kind */
            kind: string;
            /** Rule */
            rule: string;
            /** Lands */
            lands: number | null;
            /** Range */
            range: number[] | null;
            /** Cost */
            cost: string | null;
            card: components["schemas"]["CardView"] | null;
            /** Rider */
            rider: number | null;
            /** Jersey */
            jersey?: string;
            /** Place */
            place: number | null;
            /** Followers */
            followers: number[];
            /** Label */
            label: string;
            /** Detail */
            detail: string;
            /** Warning */
            warning: string;
        };
        /** Claim */
        Claim: {
            /** Key */
            key: string;
        };
        /** Classification */
        Classification: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Jersey */
            jersey: string | null;
            /** Unit */
            unit: string;
            /**
             * Of
             * @enum {string}
             */
            of: "riders" | "teams";
            /** Rows */
            rows: components["schemas"]["Rank"][];
        };
        /** Comparison */
        Comparison: {
            /**
             * Game
             * @enum {string}
             */
            game: "aqlt" | "etapa";
            /** Rules */
            rules: {
                [key: string]: unknown;
            };
            /** Stage */
            stage: string | {
                [key: string]: unknown;
            };
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: string | boolean | number;
            };
            /**
             * Races
             * @default 200
             */
            races?: number;
        };
        /** CourseRequest */
        CourseRequest: {
            /**
             * Rules
             * @description Overrides any part of the default rule set
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /** Stage */
            stage: string | {
                [key: string]: unknown;
            };
        };
        /** CourseView */
        CourseView: {
            /** Name */
            name: string;
            /** Game */
            game: string;
            /** Edition */
            edition: number;
            /** Kind */
            kind: string;
            /** About */
            about: string | null;
            /** Start */
            start: string | null;
            /** Finish */
            finish: string | null;
            /** Landscape */
            landscape: string | null;
            /** Length */
            length: number;
            /** Road */
            road: components["schemas"]["LaidSection"][];
            /** Summits */
            summits: components["schemas"]["Summit"][];
            /** Sprints */
            sprints: components["schemas"]["Sprint"][];
            /** Checks */
            checks: components["schemas"]["Landmark"][];
            /** Places */
            places: components["schemas"]["Landmark"][];
            /** Summit Finish */
            summit_finish: boolean;
            /** Great Escape */
            great_escape?: number | null;
            /** Km */
            km?: number;
            /** Winner Seconds */
            winner_seconds?: number;
            /** Speed */
            speed?: number;
            /** Zone */
            zone?: number | null;
            /** Limit */
            limit?: number | null;
        };
        /** DailyWish */
        DailyWish: {
            /**
             * Game
             * @enum {string}
             */
            game: "aqlt" | "etapa";
            /**
             * Zone
             * @description One that the server does not know is taken as UTC
             * @default UTC
             */
            zone?: string;
        };
        /** Designs */
        Designs: {
            /** Stamp */
            stamp: string;
            /** Items */
            items: components["schemas"]["LibraryItem"][];
        };
        /** DeviceLink */
        DeviceLink: {
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** Seconds */
            seconds: number;
            /** Reachable */
            reachable: boolean;
        };
        /** DeviceView */
        DeviceView: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /** Added */
            added: number | null;
            /** This */
            this: boolean;
        };
        /**
         * Done
         * @description It worked, and there is nothing to tell.
         */
        Done: Record<string, never>;
        /** DopingControl */
        DopingControl: {
            /** Suspects */
            suspects: number[];
            /** Positive */
            positive: number[];
            /** Expelled */
            expelled: number[];
        };
        /** DraftToCheck */
        DraftToCheck: {
            /** Stage */
            stage: {
                [key: string]: unknown;
            };
            /**
             * Edition
             * @description The first, if none is named
             */
            edition?: number | null;
        };
        /** DraftVerdict */
        DraftVerdict: {
            course: components["schemas"]["CourseView"] | null;
            /** Faults */
            faults: components["schemas"]["FaultView"][];
        };
        /**
         * Draw
         * @description What a group drew, with whom and when, so that it stays theirs while the arrivals are corrected.
         */
        Draw: {
            /** Riders */
            riders: number[];
            /** Round */
            round: number;
            /** Value */
            value?: number | null;
        };
        /** Entrant */
        Entrant: {
            /** Name */
            name?: string | null;
            /** Riders */
            riders?: string[] | null;
            /**
             * Player
             * @enum {string}
             */
            player: "human" | "open" | "random" | "amateur" | "club" | "pro" | "champion";
        };
        /** ErrorAnswer */
        ErrorAnswer: {
            error: components["schemas"]["ErrorView"];
        };
        /** ErrorView */
        ErrorView: {
            /**
             * Code
             * @enum {string}
             */
            code: "bad_input" | "forbidden" | "not_found" | "stale" | "conflict" | "damaged" | "too_large" | "too_many" | "broken" | "busy" | "not_saved";
            /** Message */
            message: string;
            /** Faults */
            faults: components["schemas"]["FaultView"][];
        };
        /** EventView */
        EventView: {
            /** From */
            from?: number;
            /** To */
            to?: number;
            /** Stage */
            stage?: number;
            /** Riders */
            riders?: components["schemas"]["RiderView"][];
            /** Round */
            round?: number;
            /** Lane */
            lane?: number;
            /** How */
            how?: string;
            /** Wheel */
            wheel?: number;
            /** Blocked */
            blocked?: number;
            /** Shelter */
            shelter?: number;
            /** Escape */
            escape?: boolean;
            /** Why */
            why?: string;
            /** Die */
            die?: number;
            card?: components["schemas"]["CardView"];
            /** Cards */
            cards?: components["schemas"]["CardView"][];
            /** What */
            what?: string;
            /** Saved */
            saved?: boolean;
            /** Down */
            down?: number[];
            /** Name */
            name?: string;
            /** At */
            at?: number;
            /** Place */
            place?: number;
            /** Points */
            points?: number;
            /** Late */
            late?: number;
            /** Gap */
            gap?: number;
            /** Jersey */
            jersey?: string;
            /** Winner */
            winner?: number | null;
            /** Kind */
            kind: string;
            /** Rule */
            rule: string;
            /** Rider */
            rider: number;
            /** Dealer */
            dealer?: number;
            /** Pace */
            pace?: number;
            /** Stretches */
            stretches?: components["schemas"]["Stretch"][];
            /** Car */
            car?: string;
            /** Trial */
            trial?: boolean;
            /** Title */
            title?: string;
            /** Suspects */
            suspects?: number[];
            /** Positive */
            positive?: number[];
            /** Expelled */
            expelled?: number[];
        };
        /** ExportedToml */
        ExportedToml: {
            /** Toml */
            toml: string;
        };
        /** Extension */
        Extension: {
            /**
             * Closes
             * @description In seconds since 1970
             */
            closes: number;
        };
        /** FaultView */
        FaultView: {
            /** Place */
            place: string;
            /** Cause */
            cause: string;
        };
        /** Finisher */
        Finisher: {
            /** Rider */
            rider: number;
            /** Late */
            late: number;
        };
        /**
         * FormField
         * @description One key of a rule set, as the editor shows it.
         *
         *     A `group` has `fields`. `rows` is a list of tables and `grid` a table of like tables; both have `columns`.
         */
        FormField: {
            /** Label */
            label?: string;
            /** Help */
            help?: string;
            /** Rule */
            rule?: string;
            /** Choices */
            choices?: string[];
            /** Key */
            key: string;
            /**
             * Type
             * @enum {string}
             */
            type: "flag" | "number" | "text" | "numbers" | "words" | "group" | "rows" | "grid";
            default: components["schemas"]["JsonValue"];
            /** Fields */
            fields?: components["schemas"]["FormField"][];
            /** Columns */
            columns?: components["schemas"]["FormField"][];
            /** Optional */
            optional?: boolean;
        };
        /** FromBin */
        FromBin: {
            /** Revision */
            revision: number;
        };
        /** GameSetup */
        GameSetup: {
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Format */
            format: string;
            /** Stages */
            stages: components["schemas"]["maillot__engine__core__shapes__Stage__1"][];
            /** Openers */
            openers: number;
            rules: components["schemas"]["RuleSet"];
            /** Options */
            options: {
                [key: string]: string | boolean | number;
            };
            /** Teams */
            teams: components["schemas"]["Team-Output"][];
        };
        /** Ghost */
        Ghost: {
            /** Name */
            name: string;
            /** Rounds */
            rounds: number[];
        };
        /** Ghosts */
        Ghosts: {
            /** Ghosts */
            ghosts: components["schemas"]["Ghost"][];
        };
        /** Group */
        Group: {
            /** Riders */
            riders: number[];
            /** Space */
            space: number;
            /** Gap */
            gap: number;
        };
        /**
         * Hint
         * @description `best` and each `loss` go by the chance of the `stake`.
         */
        Hint: {
            /**
             * Stake
             * @enum {string}
             */
            stake: "stage" | "tour";
            /** Options */
            options: components["schemas"]["OptionChances"][];
            /** Best */
            best: string;
            /** Why */
            why: string;
        };
        /** Histogram */
        Histogram: {
            /** Mean */
            mean: number;
            /** Low */
            low: number;
            /** High */
            high: number;
            /** Counts */
            counts: number[][];
        } & {
            [key: string]: unknown;
        };
        /** HonouredRace */
        HonouredRace: {
            /** Table */
            table: string | null;
            /** At */
            at: number;
            /** Game */
            game: string;
            /** Edition */
            edition: number;
            /** Title */
            title: string;
            /** Stages */
            stages: number;
            /** Team */
            team: string;
            /** Over */
            over: boolean;
            /** Winner */
            winner: string | null;
            /** Stage Wins */
            stage_wins: components["schemas"]["WonStage"][];
            /** Jerseys */
            jerseys: components["schemas"]["WonJersey"][];
            /** Beaten */
            beaten: string[];
            /** By Bot */
            by_bot: boolean;
        };
        /** HonoursView */
        HonoursView: {
            /** Finished */
            finished: number;
            /** Tours */
            tours: number;
            /** One Day Races */
            one_day_races: number;
            /** Stages */
            stages: number;
            /** Jerseys */
            jerseys: {
                [key: string]: number;
            };
            /** Beaten */
            beaten: components["schemas"]["BeatenLevel"][];
            /** Races */
            races: components["schemas"]["HonouredRace"][];
            /** More */
            more: boolean;
            /** Pending */
            pending: number;
        };
        /**
         * ImportStep
         * @description The last one has the `race`, or else an `error`.
         */
        ImportStep: {
            /** Done */
            done: number;
            /** Total */
            total: number;
            /** File */
            file?: string;
            race?: components["schemas"]["ImportedTour"];
            /** Error */
            error?: string;
        };
        /** Imported */
        Imported: {
            /** Items */
            items: number;
            /** Honours */
            honours: number;
            /** Games */
            games: number;
            /** Skipped */
            skipped: components["schemas"]["SkippedGame"][];
            /** Remaining */
            remaining: number;
        };
        /** ImportedBook */
        ImportedBook: {
            setup: components["schemas"]["GameSetup"];
            /** Sheets */
            sheets: components["schemas"]["StageEntries-Output"][];
            /** Warnings */
            warnings: string[];
        };
        /** ImportedRoad */
        ImportedRoad: {
            /** Km */
            km: number;
            /** Ascent */
            ascent: number;
            /** Outline */
            outline: [
                number,
                number
            ][];
            /** Notes */
            notes: string[];
            stage: components["schemas"]["maillot__engine__core__shapes__Stage__1"];
        };
        /** ImportedToml */
        ImportedToml: {
            stage?: components["schemas"]["maillot__engine__core__shapes__Stage__1"];
            tour?: components["schemas"]["maillot__files__shapes__TourFile__1"];
            /** Warnings */
            warnings?: string[];
        };
        /** ImportedTour */
        ImportedTour: {
            tour: components["schemas"]["maillot__files__shapes__TourFile__2"];
            /** Roads */
            roads: components["schemas"]["RealRoad"][];
            /** Refused */
            refused: string[];
            /** Notes */
            notes: string[];
        };
        /** Invitation */
        Invitation: {
            /** Name */
            name: string;
            /** Team */
            team: string;
            /** Joined */
            joined: boolean;
            /** Own Games */
            own_games: number;
            /** Own Items */
            own_items: number;
            /** Own Devices */
            own_devices: number;
        };
        /** ItemHead */
        ItemHead: {
            /**
             * Shelf
             * @enum {string}
             */
            shelf: "stages" | "tours" | "rules" | "sheets";
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Game */
            game: string;
            /** Name */
            name: string;
            /**
             * Saved
             * @description Milliseconds since 1970
             */
            saved: number;
        };
        /** JobOffer */
        JobOffer: {
            /**
             * Id
             * @enum {string}
             */
            id: "free" | "protect" | "break" | "summits" | "sprints" | "lead_out";
            /** Label */
            label: string;
            /** Help */
            help: string;
        };
        /** JobOffers */
        JobOffers: {
            /** Jobs */
            jobs: components["schemas"]["JobOffer"][];
        };
        /**
         * Joiner
         * @description What is blank comes from the player's profile, or is the game's own.
         */
        Joiner: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Team
             * @default
             */
            team?: string;
        };
        /** Joining */
        Joining: {
            /** Name */
            name?: string | null;
            /** Riders */
            riders?: string[] | null;
            /**
             * Seat
             * @description If it has been taken meanwhile, any open one will do
             */
            seat?: number | null;
        };
        JsonValue: unknown;
        /**
         * JudgedChoice
         * @description `other` is the better option after a costly choice, and the next best after a good one.
         */
        JudgedChoice: {
            /** Move */
            move: number;
            /** Round */
            round: number;
            /** Seat */
            seat: number;
            /** Rider */
            rider: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "best" | "costly";
            /** Chose */
            chose: string;
            /** Chose Action */
            chose_action: string;
            /** Other */
            other: string;
            /** Other Action */
            other_action: string;
            /** Swing */
            swing: number;
            /** Text */
            text: string;
        };
        /** LaidSection */
        LaidSection: {
            /** Length */
            length: number;
            /** Terrain */
            terrain: string;
            /** Width */
            width?: number;
            /** Place */
            place?: string;
            /** Summit */
            summit?: string;
            /** Dip */
            dip?: boolean;
            /** Cobbles */
            cobbles?: boolean;
            /** Sprint */
            sprint?: string;
            /** Check */
            check?: string;
            /** From */
            from: number;
            /** To */
            to: number;
            /** Slope */
            slope: number;
        };
        /** Landmark */
        Landmark: {
            /** At */
            at: number;
            /** Name */
            name: string;
        };
        /** LeagueLine */
        LeagueLine: {
            /** N */
            n: number;
            /** Member */
            member: number;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** At */
            at: number;
        };
        /** LeagueListing */
        LeagueListing: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Game */
            game: string;
            /** Format */
            format: string;
            /** Daily */
            daily: boolean;
            /**
             * Status
             * @enum {string}
             */
            status: "coming" | "running" | "over";
            /** Stages */
            stages: number;
            /** Members */
            members: number;
            /** Place */
            place: number | null;
            next: components["schemas"]["NextStep"];
            /** Unread */
            unread: number;
        };
        /**
         * LeagueNews
         * @description An open page asks for this now and then, and for the league again when `revision` has changed.
         */
        LeagueNews: {
            /** Revision */
            revision: number;
            /** Now */
            now: number;
            /** Chat */
            chat: components["schemas"]["LeagueLine"][];
        };
        /**
         * LeagueView
         * @description Times are in seconds since 1970. The first ranking decides the league, and the second is by skill.
         */
        LeagueView: {
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Now */
            now: number;
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Game */
            game: string;
            /** Format */
            format: string;
            /** Edition */
            edition: number;
            /** Options */
            options: {
                [key: string]: string | boolean | number;
            };
            /** House Rules */
            house_rules: boolean;
            /** Bot */
            bot: string;
            /**
             * Pace
             * @enum {string}
             */
            pace: "daily" | "weekly" | "dates" | "open";
            /** Zone */
            zone: string;
            /** Grace */
            grace: number;
            /** Daily */
            daily: boolean;
            /**
             * Status
             * @enum {string}
             */
            status: "coming" | "running" | "over";
            /** Ended */
            ended: boolean;
            /** Share */
            share: string;
            /** Members */
            members: number;
            /** Capacity */
            capacity: number;
            /** Organiser */
            organiser: number;
            me: components["schemas"]["Membership"] | null;
            /**
             * Door
             * @enum {string}
             */
            door: "open" | "back" | "full" | "over" | "removed";
            /** Stages */
            stages: components["schemas"]["StageEntry"][];
            /** Rankings */
            rankings: components["schemas"]["RankingView"][];
            /** Chart */
            chart: components["schemas"]["ChartLine"][];
        };
        /**
         * Legend
         * @description How to show one figure.
         */
        Legend: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /**
             * Unit
             * @enum {string}
             */
            unit: "share" | "seconds" | "rounds" | "times";
        };
        /** Lesson */
        Lesson: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Text */
            text: string;
            /** Rule */
            rule: string;
            /** When */
            when: {
                [key: string]: string | number;
            };
            /** By Round */
            by_round: number | null;
        };
        /** LibraryBin */
        LibraryBin: {
            /** Items */
            items: components["schemas"]["BinnedItem"][];
        };
        /** LibraryItem */
        LibraryItem: {
            /**
             * Shelf
             * @enum {string}
             */
            shelf: "stages" | "tours" | "rules" | "sheets";
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Game */
            game: string;
            /** Name */
            name: string;
            /**
             * Saved
             * @description Milliseconds since 1970
             */
            saved: number;
            /** Data */
            data: {
                [key: string]: unknown;
            };
            /** Extra */
            extra: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * LineView
         * @description Commentary. Level 0 is for the log, 1 is news and 2 a headline; `event` is an index of `events`.
         */
        LineView: {
            /** Text */
            text: string;
            /** Rule */
            rule: string;
            /** Level */
            level: number;
            /** Rider */
            rider: number | null;
            /** Stage */
            stage: number;
            /** Move */
            move: number;
            /** Event */
            event: number;
        };
        /** ListedBot */
        ListedBot: {
            /** Name */
            name: string;
            /** About */
            about: string;
        };
        /**
         * ListedEdition
         * @description Its `stages` are only those that differ from the first edition's.
         */
        ListedEdition: {
            /** Number */
            number: number;
            /** Stages */
            stages: components["schemas"]["ListedStage"][];
        };
        /**
         * ListedGame
         * @description The `stages` are the first edition's. `words` names the kinds of stage and the terrains.
         */
        ListedGame: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** About */
            about: string;
            /** Credit */
            credit: string;
            /** Space Word */
            space_word: string;
            /** Round Word */
            round_word: string;
            /** Team Counts */
            team_counts: number[];
            /** Default Teams */
            default_teams: number;
            /** Team Sizes */
            team_sizes: number[];
            /** Default Team Size */
            default_team_size: number;
            /** Terrains */
            terrains: {
                [key: string]: number;
            };
            /** Kinds */
            kinds: string[];
            /** Words */
            words: {
                [key: string]: string;
            };
            /** Section Keys */
            section_keys: string[];
            /** Stage Keys */
            stage_keys: string[];
            /** Options */
            options: components["schemas"]["OptionView"][];
            /** Full Rules */
            full_rules: {
                [key: string]: string | boolean | number;
            };
            /** Quick */
            quick: string;
            /** First */
            first: string;
            /** Tour */
            tour: string;
            /** Openers */
            openers: {
                [key: string]: string[];
            };
            /** Teams */
            teams: components["schemas"]["Team-Output"][];
            /** Stages */
            stages: components["schemas"]["ListedStage"][];
            /** Tours */
            tours: components["schemas"]["ListedTour"][];
            /** Editions */
            editions: components["schemas"]["ListedEdition"][];
        };
        /** ListedStage */
        ListedStage: {
            /** Name */
            name: string;
            /** Game */
            game: string;
            /** Edition */
            edition: number;
            /** Kind */
            kind: string;
            /** About */
            about: string | null;
            /** Start */
            start: string | null;
            /** Finish */
            finish: string | null;
            /** Landscape */
            landscape: string | null;
            /** Length */
            length: number;
            /** Road */
            road: components["schemas"]["LaidSection"][];
            /** Summits */
            summits: components["schemas"]["Summit"][];
            /** Sprints */
            sprints: components["schemas"]["Sprint"][];
            /** Checks */
            checks: components["schemas"]["Landmark"][];
            /** Places */
            places: components["schemas"]["Landmark"][];
            /** Summit Finish */
            summit_finish: boolean;
            /** Id */
            id: string;
            /** Great Escape */
            great_escape?: number | null;
            /** Km */
            km?: number;
            /** Winner Seconds */
            winner_seconds?: number;
            /** Speed */
            speed?: number;
            /** Zone */
            zone?: number | null;
            /** Limit */
            limit?: number | null;
        };
        /** ListedTour */
        ListedTour: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** About */
            about: string;
            /** Format */
            format: string;
            /** Stages */
            stages: components["schemas"]["TourLeg"][];
        };
        /**
         * LookingQuestion
         * @description The page answers `seen` at the next sign of life while it shows `url`.
         */
        LookingQuestion: {
            /**
             * Type
             * @constant
             */
            type: "looking";
            /** Url */
            url: string;
        };
        /** Membership */
        Membership: {
            /** Number */
            number: number;
            /** Name */
            name: string;
            /** Team */
            team: string;
            next: components["schemas"]["NextStep"];
        };
        /**
         * Missed
         * @description For a player who comes back: the stages whose results are new, and the race since their last move.
         */
        Missed: {
            /** Stages */
            stages: number[];
            /** Recap */
            recap: components["schemas"]["LineView"][];
            /** Chat Read */
            chat_read: number;
        };
        /** MovedIn */
        MovedIn: {
            /** Added */
            added: number;
        };
        /** MyLeagues */
        MyLeagues: {
            /** Leagues */
            leagues: components["schemas"]["LeagueListing"][];
            /** Capacities */
            capacities: {
                [key: string]: number;
            };
            /** Grace */
            grace: number;
            /** Now */
            now: number;
        };
        /** NewBook */
        NewBook: {
            /**
             * Rules
             * @description Overrides any part of the default rule set
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /**
             * Game
             * @enum {string}
             */
            game: "aqlt" | "etapa";
            /** Tour */
            tour: string | {
                [key: string]: unknown;
            };
            /** Teams */
            teams?: components["schemas"]["Team-Input"][] | null;
            /** Riders */
            riders?: number | null;
        };
        /** NewLeague */
        NewLeague: {
            /**
             * Rules
             * @description Overrides any part of the default rule set
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /**
             * Game
             * @enum {string}
             */
            game: "aqlt" | "etapa";
            /**
             * Tour
             * @description A built-in tour's id, or a tour
             */
            tour?: string | {
                [key: string]: unknown;
            } | null;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Teams
             * @description With the member's own
             */
            teams?: number | null;
            /** Riders */
            riders?: number | null;
            /**
             * Bot
             * @default club
             * @enum {string}
             */
            bot?: "random" | "amateur" | "club" | "pro" | "champion";
            /**
             * @default {
             *       "pace": "daily",
             *       "zone": "UTC",
             *       "at": "00:00",
             *       "days": []
             *     }
             */
            calendar?: components["schemas"]["Calendar"];
            /**
             * @default {
             *       "name": "",
             *       "team": ""
             *     }
             */
            organiser?: components["schemas"]["Joiner"];
        };
        /** NewTable */
        NewTable: {
            /**
             * Rules
             * @description Overrides any part of the default rule set
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /**
             * Game
             * @enum {string}
             */
            game: "aqlt" | "etapa";
            /**
             * Stage
             * @description A built-in stage's id, or a stage
             */
            stage?: string | {
                [key: string]: unknown;
            } | null;
            /**
             * Tour
             * @description A built-in tour's id, or a tour
             */
            tour?: string | {
                [key: string]: unknown;
            } | null;
            /** Seats */
            seats?: components["schemas"]["Entrant"][] | null;
            /** Riders */
            riders?: number | null;
            /**
             * Online
             * @default false
             */
            online?: boolean;
            /**
             * Guided
             * @default false
             */
            guided?: boolean;
            /**
             * Briefing
             * @description Wait, paused, for orders before the first move
             * @default false
             */
            briefing?: boolean;
            /** Hints */
            hints?: boolean | null;
            /** Clock */
            clock?: number | null;
            /**
             * Order
             * @default matters
             * @enum {string}
             */
            order?: "always" | "matters" | "auto";
            /**
             * Auto Place
             * @default true
             */
            auto_place?: boolean;
        };
        /** NextStage */
        NextStage: {
            /**
             * Stage
             * @description If the race is at another stage, nothing happens
             */
            stage?: number | null;
        };
        /** NextStep */
        NextStep: {
            /**
             * Errand
             * @enum {string}
             */
            errand: "ride" | "resume" | "settling" | "wait" | "done";
            /** Stage */
            stage: number;
            /** Name */
            name: string;
            /** Until */
            until: number | null;
            /** One Day */
            one_day: boolean;
        };
        /**
         * NoteView
         * @description Something that was done to this player or for them. It comes until they say that they have seen it.
         */
        NoteView: {
            /** N */
            n: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "timed_out" | "handed_over" | "freed" | "offered" | "taken" | "left" | "hosting";
            /** Text */
            text: string;
            /** At */
            at: number;
        };
        /**
         * Noted
         * @description It worked, and there is nothing to tell.
         */
        Noted: Record<string, never>;
        /** NoticeMessage */
        NoticeMessage: {
            /** Title */
            title: string;
            /** Body */
            body: string;
            /** Url */
            url: string;
            /**
             * Type
             * @constant
             */
            type: "notice";
        };
        /** NoticeSettings */
        NoticeSettings: {
            /** Push Key */
            push_key: string | null;
            /** Subscribed */
            subscribed: boolean;
            /** Subscribed Elsewhere */
            subscribed_elsewhere: boolean;
        };
        /** Offer */
        Offer: {
            /**
             * On
             * @default true
             */
            on?: boolean;
        };
        /**
         * OptionChances
         * @description `loss` is the chance that it gives away against the best option.
         */
        OptionChances: {
            /** Action */
            action: string;
            /** Stage */
            stage: number;
            /** Stage Margin */
            stage_margin: number;
            /** Overall */
            overall: number;
            /** Overall Margin */
            overall_margin: number;
            /** Loss */
            loss: number;
        };
        /** OptionView */
        OptionView: {
            /** Name */
            name: string;
            /** Label */
            label: string;
            /** Help */
            help: string;
            /** Default */
            default: string | boolean | number;
            /** Choices */
            choices: (string | boolean)[];
            /** Choice Labels */
            choice_labels: string[];
        };
        /** Orders */
        Orders: {
            /** Orders */
            orders?: ("always" | "matters" | "auto")[] | null;
            /** Auto Place */
            auto_place?: boolean | null;
            /** Leader */
            leader?: number | null;
            /** Jobs */
            jobs?: ("free" | "protect" | "break" | "summits" | "sprints" | "lead_out")[] | null;
            /** Stopping */
            stopping?: boolean | null;
        };
        /** Override */
        Override: {
            /**
             * Game
             * @enum {string}
             */
            game: "aqlt" | "etapa";
            /** Rules */
            rules: {
                [key: string]: unknown;
            };
        };
        /** Passing */
        Passing: {
            /** Name */
            name: string;
            /** Riders */
            riders: number[];
            /** Points */
            points: number[];
        };
        /** PersonalLink */
        PersonalLink: {
            /** Url */
            url: string;
        };
        /** PlacingView */
        PlacingView: {
            /** Place */
            place: number | null;
            /** Rider */
            rider: number;
            /** Late */
            late: number | null;
            /** Seconds */
            seconds: number | null;
            /** Gap */
            gap: number | null;
            /** Points */
            points: number;
            /** Mountain Points */
            mountain_points: number;
            /** Cards */
            cards: number;
            /** Status */
            status: string;
            /** Protected */
            protected: boolean;
        };
        /** PlayOn */
        PlayOn: {
            /** Move */
            move: number;
            /** Seats */
            seats?: components["schemas"]["Taker"][] | null;
        };
        /** PlayerView */
        PlayerView: {
            /** Name */
            name: string;
            /** Team */
            team: string;
            /** Riders */
            riders: string[];
            /** Language */
            language: string | null;
            /** Library */
            library: string;
        };
        /** Pong */
        Pong: {
            /**
             * Type
             * @constant
             */
            type: "pong";
        };
        /**
         * Preview
         * @description What the pages that design stages and rule sets are shown.
         */
        Preview: {
            /** Edition */
            edition: number;
            /** Races */
            races: number;
            /** Seats */
            seats: components["schemas"]["SeatResult"][];
            /** No Winner */
            no_winner: number;
            /** Teams Expelled */
            teams_expelled: number | null;
            /** Stages */
            stages: components["schemas"]["StageSummary"][];
            /** Legend */
            legend: components["schemas"]["Legend"][];
        };
        /**
         * ProfileChange
         * @description A key that is left out stays as it is.
         */
        ProfileChange: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Team
             * @default
             */
            team?: string;
            /**
             * Riders
             * @default []
             */
            riders?: string[];
            /** Language */
            language?: string | null;
        };
        /** PushKeys */
        PushKeys: {
            /**
             * P256Dh
             * @description In base64url
             */
            p256dh: string;
            /**
             * Auth
             * @description In base64url
             */
            auth: string;
        };
        /**
         * PushSubscription
         * @description What the browser's `PushSubscription.toJSON()` gives.
         */
        PushSubscription: {
            /** Endpoint */
            endpoint: string;
            keys: components["schemas"]["PushKeys"];
            /** Expirationtime */
            expirationTime?: number | null;
        };
        /** RaceView */
        RaceView: {
            /** Stage */
            stage: number;
            /** Over */
            over: boolean;
            /** Game */
            game: string;
            /** Stages */
            stages: number;
            /** Round */
            round: number;
            decision: components["schemas"]["Asking"] | null;
            /** Teams */
            teams: components["schemas"]["TeamView"][];
            /** Riders */
            riders: components["schemas"]["RiderView"][];
            drawn: components["schemas"]["CardView"] | null;
            /** Die */
            die: number | null;
            /** Groups */
            groups: components["schemas"]["Group"][];
            /** Virtual */
            virtual: components["schemas"]["RiderGap"][];
            /** Arrivals */
            arrivals: components["schemas"]["Finisher"][];
            /** Dealer */
            dealer?: number;
            /** Broom */
            broom?: number | null;
            /** Start Spaces */
            start_spaces?: number;
            /** Weather */
            weather?: components["schemas"]["Stretch"][];
            /** Cars */
            cars?: components["schemas"]["TeamCars"][];
            /** Limit */
            limit?: number | null;
            /** At Risk */
            at_risk?: number[];
            /** Suspects */
            suspects?: number[];
            trial?: components["schemas"]["TrialView"] | null;
        };
        /** Rank */
        Rank: {
            /** Rider */
            rider: number | null;
            /** Seat */
            seat: number;
            /** Value */
            value: number;
            /** Place */
            place: number;
            /** Gap */
            gap: number;
        };
        /** RankRow */
        RankRow: {
            /** Place */
            place: number | null;
            /** Member */
            member: number;
            /** Name */
            name: string;
            /** Team */
            team: string;
            /** Value */
            value: number | null;
            /** Ridden */
            ridden: number;
            /** By Bot */
            by_bot: number;
            /** Out */
            out: boolean;
        };
        /**
         * RankingView
         * @description `count` is the number of its rows, of which a league's page has the first few and the asker's.
         */
        RankingView: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Unit */
            unit: string;
            /** Jersey */
            jersey: string | null;
            /** Count */
            count: number;
            /** Rows */
            rows: components["schemas"]["RankRow"][];
        };
        /** ReadUpTo */
        ReadUpTo: {
            /** Line */
            line: number;
        };
        /** RealRoad */
        RealRoad: {
            /** Km */
            km: number;
            /** Ascent */
            ascent: number;
            /** Outline */
            outline: [
                number,
                number
            ][];
            /** Notes */
            notes: string[];
        };
        /** Record */
        Record: {
            /** Format */
            format: number;
            /** Rules Version */
            rules_version: number;
            setup: components["schemas"]["GameSetup"];
            /** Opening */
            opening: number[];
            /** Moves */
            moves: (string | number)[][];
        };
        /**
         * ReplayMoment
         * @description A game as it stood after `move` actions. Only move 0 has events: those before the first decision.
         */
        ReplayMoment: {
            /** Events */
            events: components["schemas"]["EventView"][];
            /** Lines */
            lines: components["schemas"]["LineView"][];
            /** Move */
            move: number;
            /** Played */
            played: number;
            /** Stage Starts */
            stage_starts: number[];
            /** Choices */
            choices: components["schemas"]["Choice"][];
            view: components["schemas"]["RaceView"];
            course: components["schemas"]["CourseView"];
            standings: components["schemas"]["StandingsView"];
            /** Aims */
            aims: components["schemas"]["TeamAim"][];
        };
        /** ReplayStep */
        ReplayStep: {
            /** Events */
            events: components["schemas"]["EventView"][];
            /** Lines */
            lines: components["schemas"]["LineView"][];
            /** Played */
            played: number;
            view: components["schemas"]["RaceView"];
            course?: components["schemas"]["CourseView"];
            standings?: components["schemas"]["StandingsView"];
            /** Seat */
            seat: number;
            /** Rider */
            rider: number;
            /** Action */
            action: string;
        };
        /** ReplaySteps */
        ReplaySteps: {
            /** Steps */
            steps: components["schemas"]["ReplayStep"][];
        };
        /** ResultView */
        ResultView: {
            /** Index */
            index: number;
            /** Counts */
            counts: boolean;
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** Rounds */
            rounds: number;
            /** Placings */
            placings: components["schemas"]["PlacingView"][];
            /** Summits */
            summits: components["schemas"]["Passing"][];
            /** Sprints */
            sprints: components["schemas"]["Passing"][];
            /** General */
            general: components["schemas"]["RiderGap"][];
            /** Corners */
            corners?: number[];
            doping?: components["schemas"]["DopingControl"] | null;
        };
        /** Review */
        Review: {
            /** Stage */
            stage: number;
            /** Name */
            name: string;
            /** Teams */
            teams: string[];
            /** Winner */
            winner: number | null;
            /** Points */
            points: components["schemas"]["ChancePoint"][];
            /** Moments */
            moments: components["schemas"]["TurningPoint"][];
            /** Players */
            players: components["schemas"]["Verdict"][];
        };
        /** RideDetail */
        RideDetail: {
            /** Member */
            member: number;
            /** Name */
            name: string;
            /**
             * Rode
             * @enum {string}
             */
            rode: "member" | "shared" | "missed" | "late" | "absent";
            /** One Day */
            one_day: boolean;
            /** Rider */
            rider: string;
            /** Place */
            place: number | null;
            /** Gap */
            gap: number | null;
            /** Points */
            points: number;
            /** Skill */
            skill: number | null;
            /** Luck */
            luck: number | null;
            /** Table */
            table: string | null;
            /** Move */
            move: number;
            /** Rounds */
            rounds: number[];
        };
        /** RideOut */
        RideOut: {
            /**
             * Stage
             * @description If the race is at another stage, nothing happens
             */
            stage?: number | null;
            /**
             * On
             * @default true
             */
            on?: boolean;
            /**
             * Skip
             * @default false
             */
            skip?: boolean;
            /**
             * Seat
             * @description Only this seat, of those that the player holds
             */
            seat?: number | null;
        };
        /** RideReport */
        RideReport: {
            /** Edition */
            edition: number;
            /** Races */
            races: number;
            /** Seats */
            seats: components["schemas"]["SeatResult"][];
            /** No Winner */
            no_winner: number;
            /** Teams Expelled */
            teams_expelled: number | null;
            /** Stages */
            stages: components["schemas"]["StageSummary"][];
            /** Legend */
            legend: components["schemas"]["Legend"][];
            /** Fates */
            fates: {
                [key: string]: string;
            };
        };
        /**
         * RideResult
         * @description `gap` is in seconds, to the best bot. `skill` and `luck` are null until the coach has been.
         *
         *     `table` and `move` lead to its replay, for those who can no longer ride that stage.
         */
        RideResult: {
            /** Member */
            member: number;
            /** Name */
            name: string;
            /**
             * Rode
             * @enum {string}
             */
            rode: "member" | "shared" | "missed" | "late" | "absent";
            /** One Day */
            one_day: boolean;
            /** Rider */
            rider: string;
            /** Place */
            place: number | null;
            /** Gap */
            gap: number | null;
            /** Points */
            points: number;
            /** Skill */
            skill: number | null;
            /** Luck */
            luck: number | null;
            /** Table */
            table: string | null;
            /** Move */
            move: number;
        };
        /** RideTable */
        RideTable: {
            /** Table */
            table: string;
        };
        /** RideView */
        RideView: {
            /** League */
            league: string;
            /** Open Stages */
            open_stages: number;
            /** Handed Over */
            handed_over: number[];
        };
        /** RiderGap */
        RiderGap: {
            /** Rider */
            rider: number;
            /** Gap */
            gap: number;
        };
        /** RiderView */
        RiderView: {
            /** Id */
            id: number;
            /** Seat */
            seat: number;
            /** Bib */
            bib: number;
            /** Name */
            name: string;
            /** Space */
            space: number;
            /** Lane */
            lane: number;
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "riding" | "finished" | "out";
            /** Jersey */
            jersey: string | null;
            /** Moved */
            moved: boolean;
            /** Flags */
            flags: string[];
            /** Cards Played */
            cards_played: number;
            card: components["schemas"]["CardView"] | null;
            /** Trumps Left */
            trumps_left?: number | null;
        };
        /** Rule */
        Rule: {
            /** Id */
            id: string;
            /** Origin */
            origin: string;
            /** Title */
            title: string;
            /** Html */
            html: string;
        };
        /** RuleFault */
        RuleFault: {
            /** Place */
            place: string;
            /** Cause */
            cause: string;
            /** Line */
            line: number | null;
        };
        /** RuleFields */
        RuleFields: {
            /** Fields */
            fields: components["schemas"]["FormField"][];
            /** Words */
            words: {
                [key: string]: string;
            };
        };
        /** RuleFileVerdict */
        RuleFileVerdict: {
            /** Faults */
            faults: components["schemas"]["RuleFault"][];
            /** Warnings */
            warnings: string[];
            /** Edition */
            edition?: number;
            rules?: components["schemas"]["RuleSet"];
            changes?: components["schemas"]["RuleSet"];
            /** Text */
            text?: string;
            /** Typed */
            typed: string;
        };
        /**
         * RuleSet
         * @description A game's numbers. Each game declares the rest of its own.
         */
        RuleSet: {
            /** Game */
            game: string;
            /** Edition */
            edition?: number;
        } & {
            [key: string]: unknown;
        };
        /**
         * RuleVerdict
         * @description Faults; or, with none, the full `rules`, the `changes` to their edition and those as TOML `text`.
         */
        RuleVerdict: {
            /** Faults */
            faults: components["schemas"]["RuleFault"][];
            /** Warnings */
            warnings: string[];
            /** Edition */
            edition?: number;
            rules?: components["schemas"]["RuleSet"];
            changes?: components["schemas"]["RuleSet"];
            /** Text */
            text?: string;
        };
        /** Rulebook */
        Rulebook: {
            /** Title */
            title: string;
            /** Intro */
            intro: string;
            /** Sections */
            sections: components["schemas"]["Chapter"][];
        };
        /** RulesCompared */
        RulesCompared: {
            default: components["schemas"]["Preview"];
            house: components["schemas"]["Preview"];
        };
        /** SavedWork */
        SavedWork: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /**
             * Data
             * @description The stage, tour, rule set or score book
             */
            data: {
                [key: string]: unknown;
            };
            /**
             * Extra
             * @description Whatever else its editor keeps
             */
            extra?: {
                [key: string]: unknown;
            } | null;
            /**
             * Revision
             * @description The one that this was made from; 0 for a new item
             * @default 0
             */
            revision?: number;
            /**
             * Minor
             * @description A small step: the bin need not keep the one before
             * @default false
             */
            minor?: boolean;
        };
        /** ScoredMark */
        ScoredMark: {
            /** At */
            at: number;
            /** Name */
            name: string;
            /** Points */
            points: number[];
            /** Category */
            category?: string;
            /** Length */
            length?: number;
            /** Difficulty */
            difficulty?: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "summit" | "sprint";
            /** Index */
            index: number;
            /** Step */
            step: string;
        };
        /** SeatResult */
        SeatResult: {
            /** Wins */
            wins: number;
            /** Share */
            share: number;
            /** Interval */
            interval: number[];
            /** Seat */
            seat: number;
        };
        /**
         * SeatView
         * @description `orders` and the keys after it are null to all but the seat's holder.
         */
        SeatView: {
            /** Seat */
            seat: number;
            /** Name */
            name: string;
            /** Riders */
            riders: string[];
            /**
             * Player
             * @enum {string}
             */
            player: "human" | "open" | "bot";
            /** Bot */
            bot: string | null;
            /** Online */
            online: boolean;
            /** Person */
            person: string | null;
            /** Offered */
            offered: boolean;
            /** Orders */
            orders: ("always" | "matters" | "auto")[] | null;
            /** Auto Place */
            auto_place: boolean | null;
            /** Leader */
            leader: number | null;
            /** Jobs */
            jobs: ("free" | "protect" | "break" | "summits" | "sprints" | "lead_out")[] | null;
            /** Stopping */
            stopping: boolean | null;
            /** Riding Out */
            riding_out: boolean | null;
        };
        /**
         * Section
         * @description A stretch of one kind of road.
         */
        Section: {
            /** Length */
            length: number;
            /** Terrain */
            terrain: string;
            /** Width */
            width?: number;
            /** Place */
            place?: string;
            /** Summit */
            summit?: string;
            /** Dip */
            dip?: boolean;
            /** Cobbles */
            cobbles?: boolean;
            /** Sprint */
            sprint?: string;
            /** Check */
            check?: string;
        };
        /**
         * Seen
         * @description How far the player has followed the table. None of these ever goes back.
         */
        Seen: {
            /**
             * Played
             * @default 0
             */
            played?: number;
            /**
             * Stages
             * @description How many stages' results
             * @default 0
             */
            stages?: number;
            /**
             * Chat
             * @description The `n` of a line
             * @default 0
             */
            chat?: number;
            /**
             * Notes
             * @description The `n` of a note
             * @default 0
             */
            notes?: number;
        };
        /** SentBook */
        SentBook: {
            /** Setup */
            setup: {
                [key: string]: unknown;
            };
            /**
             * Sheets
             * @default []
             */
            sheets?: components["schemas"]["StageEntries-Input"][];
        };
        /** Settings */
        Settings: {
            /** Hints */
            hints?: boolean | null;
            /** Clock */
            clock?: number | null;
        };
        /**
         * SheetColumn
         * @description `ask` may hold `{rider}`.
         */
        SheetColumn: {
            /** Key */
            key: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "out" | "number" | "riders" | "group" | "nominee" | "jersey";
            /** Label */
            label: string;
            /** Title */
            title: string;
            /** Help */
            help: string;
            /** Ask */
            ask: string;
            /** Choices */
            choices: string[];
            /** When Out */
            when_out: boolean;
        };
        /** SheetRound */
        SheetRound: {
            /** Label */
            label: string;
            /** Next */
            next: string;
            /** Ask */
            ask: string;
            /** Alone */
            alone: boolean;
        };
        /** SheetSlip */
        SheetSlip: {
            /** Step */
            step: string;
            /** Cause */
            cause: string;
            /** Rider */
            rider: number | null;
            /** Key */
            key: string;
        };
        /** SkippedGame */
        SkippedGame: {
            /** Race */
            race: string;
            /** Cause */
            cause: string;
        };
        /**
         * Snapshot
         * @description All of a table. In the lobby it has no view and no standings.
         */
        Snapshot: {
            /**
             * Type
             * @constant
             */
            type: "snapshot";
            table: components["schemas"]["TableView"];
            /** Chat */
            chat: components["schemas"]["ChatMessage"][];
            /** Played */
            played: number;
            turn: components["schemas"]["TurnView"] | null;
            view: components["schemas"]["RaceView"] | null;
            /** Lines */
            lines: components["schemas"]["LineView"][];
            course: components["schemas"]["CourseView"];
            standings: components["schemas"]["StandingsView"] | null;
            /** Aims */
            aims: components["schemas"]["TeamAim"][];
        };
        /** Sprint */
        Sprint: {
            /** At */
            at: number;
            /** Name */
            name: string;
            /** Points */
            points: number[];
        };
        /** StageDraft */
        StageDraft: {
            /** Stage */
            stage: {
                [key: string]: unknown;
            };
        };
        /**
         * StageEntries
         * @description A group column lists its numbers in the order of the groups. Any `draws` take its place.
         */
        "StageEntries-Input": {
            /**
             * Arrivals
             * @default []
             */
            arrivals?: components["schemas"]["Arrival-Input"][];
            /**
             * Summits
             * @default []
             */
            summits?: number[][];
            /**
             * Sprints
             * @default []
             */
            sprints?: number[][];
            /**
             * Draws
             * @default []
             */
            draws?: components["schemas"]["Draw"][];
        } & {
            [key: string]: unknown;
        };
        /**
         * StageEntries
         * @description A group column lists its numbers in the order of the groups. Any `draws` take its place.
         */
        "StageEntries-Output": {
            /**
             * Arrivals
             * @default []
             */
            arrivals: components["schemas"]["Arrival-Output"][];
            /**
             * Summits
             * @default []
             */
            summits: number[][];
            /**
             * Sprints
             * @default []
             */
            sprints: number[][];
            /**
             * Draws
             * @default []
             */
            draws: components["schemas"]["Draw"][];
        } & {
            [key: string]: unknown;
        };
        /** StageEntry */
        StageEntry: {
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** Opens */
            opens: number;
            /** Closes */
            closes: number | null;
            mine: components["schemas"]["RideResult"] | null;
        };
        /** StagePage */
        StagePage: {
            /** Stage */
            stage: number;
            /** Edition */
            edition: number;
            /** House Rules */
            house_rules: boolean;
            course: components["schemas"]["CourseView"];
            /** Kind */
            kind: string;
            /** Facts */
            facts: string[];
            round: components["schemas"]["SheetRound"];
            /** Keys */
            keys: string[];
            /** Columns */
            columns: components["schemas"]["SheetColumn"][];
            /** Marks */
            marks: components["schemas"]["ScoredMark"][];
            /** Drawers */
            drawers: number[];
            /** Draws */
            draws: components["schemas"]["Draw"][];
            before: components["schemas"]["TableScore"];
            after: components["schemas"]["TableScore"] | null;
            /** Faults */
            faults: string[];
            /** Slips */
            slips: components["schemas"]["SheetSlip"][];
            /** Omissions */
            omissions: string[];
        };
        /** StageSetting */
        StageSetting: {
            /** Label */
            label: string;
            /** Help */
            help: string;
        };
        /**
         * StageSheet
         * @description `count` is the number of its finished rides.
         */
        StageSheet: {
            /** Stage */
            stage: number;
            course: components["schemas"]["CourseView"];
            /** Count */
            count: number;
            /** Rides */
            rides: components["schemas"]["RideResult"][];
        };
        /** StageSummary */
        StageSummary: {
            winner_rounds: components["schemas"]["Histogram"];
            first_to_last: components["schemas"]["Histogram"];
            winning_margin: components["schemas"]["Histogram"];
            /** Within One Round */
            within_one_round: number;
            /** Shape */
            shape: {
                [key: string]: number | null;
            };
            /** Name */
            name: string;
            /** Kind */
            kind: string;
        } & {
            [key: string]: unknown;
        };
        /** StageTitle */
        StageTitle: {
            /** Name */
            name: string;
            /** Kind */
            kind: string;
        };
        /** StandIn */
        StandIn: {
            /**
             * Bot
             * @default club
             * @enum {string}
             */
            bot?: "random" | "amateur" | "club" | "pro" | "champion";
        };
        /** StandingsView */
        StandingsView: {
            /** Game */
            game: string;
            /** Edition */
            edition: number;
            /** Title */
            title: string;
            /** Format */
            format: string;
            /** Over */
            over: boolean;
            /** Winner */
            winner: number | null;
            /** Teams */
            teams: string[];
            /** Riders */
            riders: components["schemas"]["Starter"][];
            /** Classifications */
            classifications: components["schemas"]["Classification"][];
            /** Stages */
            stages: components["schemas"]["ResultView"][];
        };
        /** Starter */
        Starter: {
            /** Id */
            id: number;
            /** Seat */
            seat: number;
            /** Bib */
            bib: number;
            /** Name */
            name: string;
            /** Out */
            out: string | null;
        };
        /** Stretch */
        Stretch: {
            /** From */
            from: number;
            /** To */
            to: number;
            /** Kind */
            kind: string;
        };
        /** Summit */
        Summit: {
            /** At */
            at: number;
            /** Name */
            name: string;
            /** Points */
            points: number[];
            /** Length */
            length: number;
            /** Category */
            category: string;
            /** Difficulty */
            difficulty: number;
        };
        /**
         * TableListing
         * @description A line in the list of a player's games.
         */
        TableListing: {
            /** Id */
            id: string;
            /** Game */
            game: string | null;
            /** Title */
            title: string;
            /** Stage */
            stage: number;
            /** Stages */
            stages: number;
            /** Online */
            online: boolean;
            /** Practice */
            practice: boolean;
            /**
             * Status
             * @enum {string}
             */
            status: "lobby" | "racing" | "over" | "damaged";
            /** Teams */
            teams: string[];
            /** Mine */
            mine: number[];
            /** Host */
            host: boolean;
            /** My Turn */
            my_turn: boolean;
            /** Winner */
            winner: string | null;
            /** Updated */
            updated: number;
            /** Opponents */
            opponents: string[];
            /** Waiting For */
            waiting_for: string | null;
            /** Due */
            due: number | null;
            /** Unread */
            unread: number;
            /** New Results */
            new_results: boolean;
        };
        /** TableNotice */
        TableNotice: {
            /**
             * Type
             * @constant
             */
            type: "table";
            table: components["schemas"]["TableView"];
            turn: components["schemas"]["TurnView"] | null;
        };
        /** TableScore */
        TableScore: {
            /** Game */
            game: string;
            /** Edition */
            edition: number;
            /** Title */
            title: string;
            /** Format */
            format: string;
            /** Over */
            over: boolean;
            /** Winner */
            winner: number | null;
            /** Teams */
            teams: string[];
            /** Riders */
            riders: components["schemas"]["Starter"][];
            /** Classifications */
            classifications: components["schemas"]["Classification"][];
            /** Stages */
            stages: components["schemas"]["ResultView"][];
            /** Jerseys */
            jerseys: components["schemas"]["Wearer"][];
            /** Jersey Choice */
            jersey_choice: number | null;
        };
        /**
         * TableView
         * @description `openers` counts the first stages that stand outside the classifications.
         */
        TableView: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Format */
            format: string;
            /** Options */
            options: {
                [key: string]: string | boolean | number;
            };
            /** Edition */
            edition: number;
            /** House Rules */
            house_rules: boolean;
            /** Space Word */
            space_word: string;
            /** Round Word */
            round_word: string;
            /** Stages */
            stages: components["schemas"]["StageTitle"][];
            /** Openers */
            openers: number;
            /** Online */
            online: boolean;
            /** Guided */
            guided: boolean;
            /** Practice */
            practice: boolean;
            /** Hints */
            hints: boolean;
            /** Clock */
            clock: number | null;
            /** Paused */
            paused: boolean;
            /** Rematch */
            rematch: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "lobby" | "racing" | "over";
            /** Seats */
            seats: components["schemas"]["SeatView"][];
            /** Host */
            host: boolean;
            /** Mine */
            mine: number[];
            /** Watchers */
            watchers: number;
            /** Share */
            share: string;
            /** Can Take Back */
            can_take_back: boolean;
            /** Stand In */
            stand_in: string;
            ride: components["schemas"]["RideView"] | null;
            /** Notes */
            notes: components["schemas"]["NoteView"][];
        };
        /** TakeBack */
        TakeBack: {
            /**
             * Across Stages
             * @description Even if that erases a finished stage's result
             * @default false
             */
            across_stages?: boolean;
        };
        /** Taker */
        Taker: {
            /**
             * Player
             * @enum {string}
             */
            player: "human" | "open" | "random" | "amateur" | "club" | "pro" | "champion";
        };
        /**
         * Team
         * @description A name that is missing or blank stays as it is.
         */
        "Team-Input": {
            /** Name */
            name?: string | null;
            /** Riders */
            riders?: string[] | null;
        };
        /** Team */
        "Team-Output": {
            /** Name */
            name: string;
            /** Riders */
            riders: string[];
        };
        /** TeamAim */
        TeamAim: {
            /** Seat */
            seat: number;
            /** Leader */
            leader: number;
            /** Aim */
            aim: string;
            /** Text */
            text: string;
        };
        /** TeamCars */
        TeamCars: {
            /** Seat */
            seat: number;
            /** Team Busy */
            team_busy: boolean;
            /** Neutral Busy */
            neutral_busy: boolean;
        };
        /** TeamView */
        TeamView: {
            /** Name */
            name: string;
            /** Hand */
            hand: components["schemas"]["CardView"][];
        };
        /** TestRide */
        TestRide: {
            /**
             * Rules
             * @description Overrides any part of the default rule set
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /** Stage */
            stage: {
                [key: string]: unknown;
            };
        };
        /** TourDraft */
        TourDraft: {
            /** Tour */
            tour: {
                [key: string]: unknown;
            };
            /**
             * Edition
             * @description The first, if none is named
             */
            edition?: number | null;
        };
        /** TourLeg */
        TourLeg: {
            /** Id */
            id: string | null;
            /** Name */
            name: string;
            /** Kind */
            kind: string;
        };
        /** TrialTime */
        TrialTime: {
            /** Rider */
            rider: number;
            /** Throws */
            throws: number;
            /** Splits */
            splits: number[];
            /** Gap */
            gap: number | null;
        };
        /** TrialView */
        TrialView: {
            /** Start List */
            start_list: number[];
            /** Hot Seat */
            hot_seat: number | null;
            /** Times */
            times: components["schemas"]["TrialTime"][];
            /** Hand */
            hand: components["schemas"]["CardView"][];
        };
        /** Turn */
        Turn: {
            /**
             * Turn
             * @description The id of the decision
             */
            turn: string;
        };
        /**
         * TurnView
         * @description A decision that waits for a person. `seconds` is more than the clock while that is held.
         */
        TurnView: {
            /** Seat */
            seat: number;
            /** Rider */
            rider: number;
            /** Kind */
            kind: string;
            /** Id */
            id: string;
            /** Mine */
            mine: boolean;
            /** Choices */
            choices: components["schemas"]["Choice"][];
            /** Seconds */
            seconds: number | null;
        };
        /** TurningPoint */
        TurningPoint: {
            /** Move */
            move: number;
            /** Round */
            round: number;
            /** Seat */
            seat: number;
            /** Rider */
            rider: number;
            /**
             * Cause
             * @enum {string}
             */
            cause: "choice" | "luck";
            /** Swing */
            swing: number;
            /** Text */
            text: string;
        };
        /** TypedOverride */
        TypedOverride: {
            /** Text */
            text: string;
            /**
             * Edition
             * @description The edition, unless the text states its own
             */
            edition: number;
        };
        /** Update */
        Update: {
            /** Events */
            events: components["schemas"]["EventView"][];
            /** Lines */
            lines: components["schemas"]["LineView"][];
            /** Played */
            played: number;
            view: components["schemas"]["RaceView"];
            course?: components["schemas"]["CourseView"];
            standings?: components["schemas"]["StandingsView"];
            /**
             * Type
             * @constant
             */
            type: "update";
            /** Since */
            since: number;
            turn: components["schemas"]["TurnView"] | null;
            /** Skip */
            skip: boolean;
            /** Aims */
            aims?: components["schemas"]["TeamAim"][];
        };
        /** Usage */
        Usage: {
            /** Items */
            items: number;
            /** Most Items */
            most_items: number;
            /** Bytes */
            bytes: number;
            /** Most Bytes */
            most_bytes: number;
        };
        /** Variant */
        Variant: {
            /**
             * Rules
             * @description Overrides any part of the default rule set
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /**
             * Options
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
        };
        /** Verdict */
        Verdict: {
            /**
             * Stake
             * @enum {string}
             */
            stake: "stage" | "tour";
            /** Decisions */
            decisions: number;
            /** Due */
            due: number;
            /** Skill */
            skill: number;
            /** Luck */
            luck: number;
            /** Seat */
            seat: number;
            /** Skill Text */
            skill_text: string;
            /** Luck Text */
            luck_text: string;
            /** Choices */
            choices: components["schemas"]["JudgedChoice"][];
        };
        /** Wearer */
        Wearer: {
            /** Rider */
            rider: number;
            /** Jersey */
            jersey: string;
        };
        /** WonJersey */
        WonJersey: {
            /** Jersey */
            jersey: string;
            /** Rider */
            rider: string;
        };
        /** WonStage */
        WonStage: {
            /** Name */
            name: string;
            /** Rider */
            rider: string;
        };
        /** WorkshopBounds */
        WorkshopBounds: {
            /** Settings */
            settings: {
                [key: string]: components["schemas"]["StageSetting"];
            };
            /** Landscapes */
            landscapes: string[];
            /** Papers */
            papers: string[];
            /** Widest */
            widest: number;
            /** Most Spaces */
            most_spaces: number;
            /** Most Stages */
            most_stages: number;
            /** About Length */
            about_length: number;
            /** Upload Bytes */
            upload_bytes: number;
        };
        /** Stage */
        maillot__engine__core__shapes__Stage__1: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** Kind */
            kind?: string;
            /** About */
            about?: string;
            /** Start */
            start?: string;
            /** Finish */
            finish?: string;
            /** Landscape */
            landscape?: string;
            /** Road */
            road: components["schemas"]["Section"][];
            /** Great Escape */
            great_escape?: number;
            /** Zone */
            zone?: number;
        };
        /** Stage */
        maillot__engine__core__shapes__Stage__2: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** Kind */
            kind?: string;
            /** About */
            about?: string;
            /** Start */
            start?: string;
            /** Finish */
            finish?: string;
            /** Landscape */
            landscape?: string;
            /** Road */
            road: components["schemas"]["Section"][];
        };
        /**
         * TourFile
         * @description A tour with its stages in full.
         */
        maillot__files__shapes__TourFile__1: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** About */
            about?: string;
            /** Format */
            format: string;
            /** Stages */
            stages: components["schemas"]["maillot__engine__core__shapes__Stage__1"][];
        };
        /**
         * TourFile
         * @description A tour with its stages in full.
         */
        maillot__files__shapes__TourFile__2: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** About */
            about?: string;
            /** Format */
            format: string;
            /** Stages */
            stages: components["schemas"]["maillot__engine__core__shapes__Stage__2"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    move_api_tables__table_id__moves_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Answer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    start_clock_api_tables__table_id__ready_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Turn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    next_stage_api_tables__table_id__next_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NextStage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    ride_out_api_tables__table_id__ride_out_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RideOut"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    take_back_api_tables__table_id__take_back_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TakeBack"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_catalogue_api_catalogue_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Catalogue"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    describe_course_api_games__game__course_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CourseRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CourseView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    default_rulebook_api_games__game__rulebook_get: {
        parameters: {
            query?: {
                edition?: number | null;
            };
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rulebook"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    house_rulebook_api_games__game__rulebook_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Variant"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rulebook"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    default_lessons_api_games__game__lessons_get: {
        parameters: {
            query?: {
                edition?: number | null;
            };
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lesson"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    table_rulebook_api_tables__table_id__rulebook_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rulebook"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    table_lessons_api_tables__table_id__lessons_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lesson"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    list_jobs_api_tables__table_id__jobs_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobOffers"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    give_orders_api_tables__table_id__seats__seat__orders_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Orders"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    give_hint_api_tables__table_id__hint_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Turn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_review_api_tables__table_id__stages__stage__review_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                stage: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_honours_api_me_honours_get: {
        parameters: {
            query?: {
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HonoursView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    form_api_house_rules__game__get: {
        parameters: {
            query?: {
                edition?: number | null;
            };
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleFields"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    check_api_house_rules_check_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Override"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleVerdict"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    check_text_api_house_rules__game__check_text_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TypedOverride"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleVerdict"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    import_file_api_house_rules__game__import_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "aqlt" | "etapa";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleFileVerdict"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    compare_api_house_rules_compare_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Comparison"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesCompared"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    list_leagues_api_leagues_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyLeagues"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    create_league_api_leagues_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLeague"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    daily_stage_api_leagues_daily_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DailyWish"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_league_api_leagues__league_id__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_news_api_leagues__league_id__news_get: {
        parameters: {
            query?: {
                after?: number;
            };
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueNews"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_ranking_api_leagues__league_id__rankings__ranking__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
                ranking: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RankingView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    download_table_api_leagues__league_id__table_csv_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    league_code_api_leagues__league_id__qr_svg_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_stage_sheet_api_leagues__league_id__stages__stage__get: {
        parameters: {
            query?: {
                limit?: number | null;
            };
            header?: never;
            path: {
                league_id: string;
                stage: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StageSheet"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_ghosts_api_leagues__league_id__stages__stage__ghosts_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
                stage: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ghosts"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_ride_api_leagues__league_id__stages__stage__rides__member__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
                stage: number;
                member: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RideDetail"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    ride_stage_api_leagues__league_id__stages__stage__ride_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
                stage: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RideTable"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    join_league_api_leagues__league_id__join_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Joiner"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    leave_league_api_leagues__league_id__leave_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Noted"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    league_chat_api_leagues__league_id__chat_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Chat"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Noted"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    mark_chat_read_api_leagues__league_id__read_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReadUpTo"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Noted"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    remove_member_api_leagues__league_id__members__member__remove_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
                member: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    extend_close_api_leagues__league_id__stages__stage__extend_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
                stage: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Extension"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    end_league_api_leagues__league_id__end_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                league_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_library_api_library_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Designs"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    list_sheets_api_library_sheets_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ItemHead"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_bin_api_library_bin_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LibraryBin"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    empty_bin_api_library_bin_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LibraryBin"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    move_in_api_library_import_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BrowserStorage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MovedIn"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_item_api_library__shelf___item_id__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                shelf: "stages" | "tours" | "rules" | "sheets";
                item_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LibraryItem"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    save_item_api_library__shelf___item_id__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                shelf: "stages" | "tours" | "rules" | "sheets";
                item_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SavedWork"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ItemHead"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    delete_item_api_library__shelf___item_id__delete: {
        parameters: {
            query: {
                revision: number;
            };
            header?: never;
            path: {
                shelf: "stages" | "tours" | "rules" | "sheets";
                item_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    restore_item_api_library__shelf___item_id__restore_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                shelf: "stages" | "tours" | "rules" | "sheets";
                item_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FromBin"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ItemHead"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    notice_settings_api_notices_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeSettings"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    subscribe_api_notices_subscription_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushSubscription"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeSettings"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    unsubscribe_api_notices_subscription_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeSettings"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    describe_notice_socket_api_notices_socket_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeMessage"] | components["schemas"]["LookingQuestion"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_player_api_me_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    change_player_api_me_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProfileChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    erase_player_api_me_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_usage_api_me_usage_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    list_devices_api_me_devices_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceView"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    remove_device_api_me_devices__device_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    device_link_api_me_link_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceLink"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_invitation_api_me_invitation_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    join_api_me_join_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    export_player_api_me_export_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    import_player_api_me_import_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_moment_api_tables__table_id__moments__move__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                move: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplayMoment"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_steps_api_tables__table_id__steps_get: {
        parameters: {
            query?: {
                since?: number;
                count?: number;
            };
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplaySteps"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_standings_api_tables__table_id__standings_get: {
        parameters: {
            query?: {
                stage?: number | null;
            };
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingsView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_course_api_tables__table_id__stages__stage__course_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                stage: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CourseView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    download_record_api_tables__table_id__record_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Record"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    download_results_api_tables__table_id__results_csv_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    play_on_api_tables__table_id__play_on_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayOn"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    upload_record_api_records_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    new_book_api_score_books_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBook"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookContents"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    score_page_api_score_page_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BookAtStage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StagePage"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    pages_ahead_api_score_ahead_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BookAtStage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StagePage"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    amend_book_api_score_amend_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Amendment"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AmendedBook"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    export_sheet_api_score_export_post: {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SentBook"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    import_sheet_api_score_import_post: {
        parameters: {
            query?: {
                game?: ("aqlt" | "etapa") | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedBook"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    sit_api_tables__table_id__seats__seat__sit_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Team-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    join_api_tables__table_id__join_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Joining"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    leave_api_tables__table_id__seats__seat__leave_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    assign_api_tables__table_id__seats__seat__player_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Assignment"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    start_api_tables__table_id__start_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StandIn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    hand_over_api_tables__table_id__seats__seat__hand_over_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StandIn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    offer_api_tables__table_id__seats__seat__offer_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Offer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    resume_api_tables__table_id__seats__seat__resume_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seat: number;
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    personal_link_api_tables__table_id__link_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonalLink"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    claim_api_tables__table_id__claim_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    describe_socket_api_tables__table_id__socket_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"] | components["schemas"]["Update"] | components["schemas"]["TableNotice"] | components["schemas"]["ChatMessage"] | components["schemas"]["Alarm"] | components["schemas"]["Pong"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    list_tables_api_tables_get: {
        parameters: {
            query?: {
                limit?: number | null;
                offset?: number;
                /** @description Only the finished games, or only the others */
                finished?: boolean | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableListing"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    create_table_api_tables_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTable"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_table_api_tables__table_id__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    delete_table_api_tables__table_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    leave_table_api_tables__table_id__leave_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    read_missed_api_tables__table_id__missed_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Missed"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    note_seen_api_tables__table_id__seen_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Seen"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    share_code_api_tables__table_id__qr_svg_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    change_settings_api_tables__table_id__settings_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Settings"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    chat_api_tables__table_id__chat_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Chat"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessage"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    rematch_api_tables__table_id__rematch_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    bounds_api_workshop_bounds_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkshopBounds"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    built_in_api_workshop_stages__game___stage_id__get: {
        parameters: {
            query?: {
                edition?: number | null;
            };
            header?: never;
            path: {
                game: "aqlt" | "etapa";
                stage_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["maillot__engine__core__shapes__Stage__1"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    check_api_workshop_check_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DraftToCheck"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftVerdict"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    ride_with_bots_api_workshop_test_ride_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TestRide"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RideReport"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    export_stage_api_workshop_stage_export_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StageDraft"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportedToml"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    export_tour_api_workshop_tour_export_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TourDraft"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportedToml"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    print_pages_api_workshop_print_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["Body_print_pages_api_workshop_print_post"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    import_toml_api_workshop_toml_import_post: {
        parameters: {
            query?: {
                /** @description The name of the file, for messages. */
                name?: string;
                newest?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedToml"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    import_road_api_workshop_route_import_post: {
        parameters: {
            query: {
                game: "aqlt" | "etapa";
                /** @description The name of the file, for messages. */
                name?: string;
                trial?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedRoad"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
    import_race_api_workshop_race_import_post: {
        parameters: {
            query: {
                game: "aqlt" | "etapa";
                trial?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_import_race_api_workshop_race_import_post"];
            };
        };
        responses: {
            /** @description A line for each step */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/jsonl": unknown;
                    "application/json": components["schemas"]["ImportStep"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorAnswer"];
                };
            };
        };
    };
}
