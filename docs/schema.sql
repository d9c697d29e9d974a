-- The MySQL schema of CyberTyper 2026. docs/database.md explains it.
-- `npm run schema` writes this file. To change the schema, write a migration.

SET foreign_key_checks = 0;

CREATE TABLE `word` (
  `id` int NOT NULL AUTO_INCREMENT,
  `word` varchar(40) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `level` int NOT NULL,
  `points` int NOT NULL,
  `meaning` varchar(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `translations` text CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
  `details` text CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
  PRIMARY KEY (`id`),
  UNIQUE KEY `word_text` (`word`),
  KEY `word_level` (`level`,`word`)
) ENGINE=InnoDB;

CREATE TABLE `ranking` (
  `id` int NOT NULL AUTO_INCREMENT,
  `player_name` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `score` double NOT NULL,
  `max_combo` int NOT NULL,
  `level` int DEFAULT NULL,
  `mode` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `wpm` double DEFAULT NULL,
  `verified` tinyint NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `run_id` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `outdone` tinyint NOT NULL DEFAULT '0',
  `day` varchar(10) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `hidden` tinyint NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  UNIQUE KEY `ranking_run` (`run_id`),
  KEY `ranking_best` (`mode`,`outdone`,`score` DESC,`max_combo` DESC,`created_at`,`id`),
  KEY `ranking_level_best` (`mode`,`outdone`,`level`,`score` DESC,`max_combo` DESC,`created_at`,`id`),
  KEY `ranking_own_best` (`mode`,`outdone`,`player_name`,`score` DESC,`max_combo` DESC,`created_at`,`id`),
  KEY `ranking_account` (`account_id`),
  KEY `ranking_hidden` (`hidden`,`id`),
  KEY `ranking_board` (`mode`,`hidden`,`score` DESC,`max_combo` DESC,`created_at`,`id`),
  KEY `ranking_level_board` (`mode`,`hidden`,`level`,`score` DESC,`max_combo` DESC,`created_at`,`id`),
  KEY `ranking_day` (`mode`,`hidden`,`day`,`score` DESC,`max_combo` DESC,`created_at`,`id`),
  KEY `ranking_time` (`mode`,`hidden`,(cast(`created_at` as date)),`score` DESC,`max_combo` DESC,`created_at`,`id`)
) ENGINE=InnoDB;

CREATE TABLE `account` (
  `id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `name_key` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `password_hash` varchar(128) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `blocked` tinyint NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `seen_at` datetime(3) NOT NULL,
  `address` varchar(45) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `device` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `stored_bytes` int NOT NULL,
  `played_seconds` double NOT NULL,
  `sort_key` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `role` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `account_name` (`name_key`),
  KEY `account_order` (`sort_key`),
  KEY `account_role` (`role`)
) ENGINE=InnoDB;

CREATE TABLE `assignment` (
  `id` int NOT NULL AUTO_INCREMENT,
  `class_id` int NOT NULL,
  `version` int NOT NULL,
  `source` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `title` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `goal` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `scope` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `amount` int NOT NULL,
  `targets` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `is_selection` tinyint NOT NULL,
  `is_for_all` tinyint NOT NULL,
  `due_day` varchar(10) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `set_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `assignment_due` (`class_id`,`due_day`),
  KEY `assignment_source` (`source`),
  CONSTRAINT `assignment_of_class` FOREIGN KEY (`class_id`) REFERENCES `school_class` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `assignment_result` (
  `assignment_id` int NOT NULL,
  `member_id` int NOT NULL,
  `version` int NOT NULL,
  `percent` int NOT NULL,
  `done_at` double DEFAULT NULL,
  `arrived_at` double DEFAULT NULL,
  `remaining` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `words` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`assignment_id`,`member_id`),
  KEY `assignment_result_member` (`member_id`),
  CONSTRAINT `assignment_result_of_assignment` FOREIGN KEY (`assignment_id`) REFERENCES `assignment` (`id`) ON DELETE CASCADE,
  CONSTRAINT `assignment_result_of_member` FOREIGN KEY (`member_id`) REFERENCES `class_member` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `class_game` (
  `id` int NOT NULL AUTO_INCREMENT,
  `class_id` int NOT NULL,
  `game` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `title` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `started_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `class_game_class` (`class_id`),
  CONSTRAINT `class_game_of_class` FOREIGN KEY (`class_id`) REFERENCES `school_class` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `class_game_result` (
  `game_id` int NOT NULL,
  `member_id` int NOT NULL,
  `seat_number` int NOT NULL,
  `score` int NOT NULL,
  `hits` int NOT NULL,
  `misses` int NOT NULL,
  PRIMARY KEY (`game_id`,`member_id`),
  KEY `class_game_result_member` (`member_id`),
  CONSTRAINT `class_game_result_of_game` FOREIGN KEY (`game_id`) REFERENCES `class_game` (`id`) ON DELETE CASCADE,
  CONSTRAINT `class_game_result_of_member` FOREIGN KEY (`member_id`) REFERENCES `class_member` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `class_list` (
  `id` int NOT NULL AUTO_INCREMENT,
  `name` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `size` int NOT NULL,
  `words` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `version` int NOT NULL DEFAULT '1',
  `name_key` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `owner_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `class_list_name_key` (`name_key`),
  KEY `class_list_owner` (`owner_id`)
) ENGINE=InnoDB;

CREATE TABLE `class_member` (
  `id` int NOT NULL AUTO_INCREMENT,
  `class_id` int NOT NULL,
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `role` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(80) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `keeps_account` tinyint NOT NULL,
  `since` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `class_member_once` (`class_id`,`account_id`),
  KEY `class_member_account` (`account_id`),
  CONSTRAINT `class_member_of_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`) ON DELETE CASCADE,
  CONSTRAINT `class_member_of_class` FOREIGN KEY (`class_id`) REFERENCES `school_class` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `class_test` (
  `id` int NOT NULL AUTO_INCREMENT,
  `class_id` int NOT NULL,
  `version` int NOT NULL,
  `source` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `title` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `language` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `minutes` int NOT NULL,
  `opens_at` datetime(3) NOT NULL,
  `closes_at` datetime(3) NOT NULL,
  `is_released` tinyint NOT NULL,
  `question_count` int NOT NULL,
  `questions` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `class_test_closing` (`class_id`,`closes_at`),
  CONSTRAINT `class_test_of_class` FOREIGN KEY (`class_id`) REFERENCES `school_class` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `course` (
  `id` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `position` int NOT NULL,
  `is_open` tinyint NOT NULL,
  `revision` varchar(36) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `settings` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `identity` varchar(36) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `tickets` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB;

CREATE TABLE `course_seed` (
  `id` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB;

CREATE TABLE `daily` (
  `day` varchar(10) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `level` int NOT NULL,
  `seed` int NOT NULL,
  `word_set` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`day`,`level`)
) ENGINE=InnoDB;

CREATE TABLE `deleted_account` (
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `pending_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`digest`),
  KEY `deleted_account_pending` (`pending_id`)
) ENGINE=InnoDB;

CREATE TABLE `feedback_receipt` (
  `id` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `feedback_receipt_time` (`at`)
) ENGINE=InnoDB;

CREATE TABLE `handbook_entry` (
  `id` int NOT NULL AUTO_INCREMENT,
  `course` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `code` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `kind` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `handbook_entry_code` (`course`,`code`)
) ENGINE=InnoDB;

CREATE TABLE `import_part` (
  `id` int NOT NULL AUTO_INCREMENT,
  `record_id` int NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `import_part_record` (`record_id`),
  CONSTRAINT `import_part_of_record` FOREIGN KEY (`record_id`) REFERENCES `import_record` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `import_record` (
  `id` int NOT NULL AUTO_INCREMENT,
  `kind` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `scope` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `imported_at` datetime(3) NOT NULL,
  `added` int NOT NULL,
  `updated` int NOT NULL,
  `removed` int NOT NULL,
  `characters` int NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB;

CREATE TABLE `journal_entry` (
  `id` int NOT NULL AUTO_INCREMENT,
  `at` datetime(3) NOT NULL,
  `action` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `subject` varchar(1000) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `address` varchar(45) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `device` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `actor` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `journal_entry_time` (`at`)
) ENGINE=InnoDB;

CREATE TABLE `known_browser` (
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  PRIMARY KEY (`digest`),
  KEY `known_browser_expiry` (`expires_at`)
) ENGINE=InnoDB;

CREATE TABLE `live_play` (
  `round_id` int NOT NULL,
  `seat_id` int NOT NULL,
  `team` int NOT NULL,
  `first_tick` int NOT NULL,
  `progress` int NOT NULL,
  `standing` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `log` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`round_id`,`seat_id`),
  KEY `live_play_seat` (`seat_id`),
  CONSTRAINT `live_play_of_round` FOREIGN KEY (`round_id`) REFERENCES `live_round` (`id`) ON DELETE CASCADE,
  CONSTRAINT `live_play_of_seat` FOREIGN KEY (`seat_id`) REFERENCES `live_seat` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `live_room` (
  `id` int NOT NULL AUTO_INCREMENT,
  `code` varchar(6) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `key_digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `host_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `class_id` int DEFAULT NULL,
  `version` int NOT NULL,
  `settings` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `words` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `is_locked` tinyint NOT NULL,
  `has_generated_names` tinyint NOT NULL,
  `changed_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `live_room_code` (`code`),
  UNIQUE KEY `live_room_key` (`key_digest`),
  KEY `live_room_host` (`host_id`),
  KEY `live_room_class` (`class_id`),
  CONSTRAINT `live_room_of_class` FOREIGN KEY (`class_id`) REFERENCES `school_class` (`id`) ON DELETE CASCADE,
  CONSTRAINT `live_room_of_host` FOREIGN KEY (`host_id`) REFERENCES `account` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `live_round` (
  `id` int NOT NULL AUTO_INCREMENT,
  `room_id` int NOT NULL,
  `number` int NOT NULL,
  `setup` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `clock` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `is_boss_beaten` tinyint NOT NULL,
  `duel` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
  `class_game_id` int DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `live_round_once` (`room_id`,`number`),
  KEY `live_round_class_game` (`class_game_id`),
  CONSTRAINT `live_round_of_class_game` FOREIGN KEY (`class_game_id`) REFERENCES `class_game` (`id`) ON DELETE CASCADE,
  CONSTRAINT `live_round_of_room` FOREIGN KEY (`room_id`) REFERENCES `live_room` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `live_seat` (
  `id` int NOT NULL AUTO_INCREMENT,
  `room_id` int NOT NULL,
  `key_digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `session_digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `page` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `partner` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `generated_name` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `status` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `live_seat_room` (`room_id`),
  KEY `live_seat_account` (`account_id`),
  CONSTRAINT `live_seat_of_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`) ON DELETE CASCADE,
  CONSTRAINT `live_seat_of_room` FOREIGN KEY (`room_id`) REFERENCES `live_room` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `lockout` (
  `login` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `address` varchar(45) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `tries` varchar(100) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `tried_at` datetime(3) NOT NULL,
  PRIMARY KEY (`login`,`address`)
) ENGINE=InnoDB;

CREATE TABLE `migrations` (
  `id` int NOT NULL AUTO_INCREMENT,
  `timestamp` bigint NOT NULL,
  `name` varchar(255) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB;

CREATE TABLE `picture` (
  `id` int NOT NULL AUTO_INCREMENT,
  `course` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(150) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `type` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `bytes` int NOT NULL,
  `retired_at` datetime(3) DEFAULT NULL,
  `data` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `picture_name` (`course`,`name`),
  KEY `picture_digest` (`digest`)
) ENGINE=InnoDB;

CREATE TABLE `progress_summary` (
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `version` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `made_at` datetime(3) NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`account_id`),
  CONSTRAINT `progress_summary_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `pupil_summary` (
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `version` varchar(191) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `position` int NOT NULL,
  `figures` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `record` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`account_id`),
  CONSTRAINT `pupil_summary_of_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `question` (
  `id` int NOT NULL AUTO_INCREMENT,
  `course` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `code` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `status` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `topic` varchar(100) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `version` int NOT NULL,
  `saved_at` datetime(3) NOT NULL,
  `search` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `question_code` (`course`,`code`),
  KEY `question_order` (`course`,`id`),
  KEY `question_status` (`course`,`status`,`id`)
) ENGINE=InnoDB;

CREATE TABLE `question_report` (
  `id` int NOT NULL AUTO_INCREMENT,
  `course` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `code` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `at` datetime(3) NOT NULL,
  `resolved` tinyint NOT NULL,
  `note` varchar(500) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `shown` varchar(1000) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `question_report_order` (`course`,`resolved`,`id`)
) ENGINE=InnoDB;

CREATE TABLE `question_tally` (
  `course` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `code` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `answers` int NOT NULL,
  `wrong` int NOT NULL,
  `hardness` int NOT NULL,
  PRIMARY KEY (`course`,`code`),
  KEY `question_tally_hardness` (`course`,`hardness`,`code`)
) ENGINE=InnoDB;

CREATE TABLE `question_version` (
  `question_id` int NOT NULL,
  `version` int NOT NULL,
  `course` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `saved_at` datetime(3) NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`question_id`,`version`)
) ENGINE=InnoDB;

CREATE TABLE `run` (
  `id` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `player_name` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `mode` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `level` int NOT NULL,
  `rules_version` int NOT NULL,
  `seed` int NOT NULL,
  `word_set` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `issued_at` datetime(3) NOT NULL,
  `expires_at` datetime(3) DEFAULT NULL,
  `log` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin,
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `run_expiry` (`expires_at`),
  KEY `run_word_set` (`word_set`),
  KEY `run_account` (`account_id`)
) ENGINE=InnoDB;

CREATE TABLE `school_class` (
  `id` int NOT NULL AUTO_INCREMENT,
  `name` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `code` varchar(8) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `time_zone` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `is_archived` tinyint NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `school_class_code` (`code`)
) ENGINE=InnoDB;

CREATE TABLE `session` (
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `holder` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  `idle_at` datetime(3) DEFAULT NULL,
  `resume_key` varchar(43) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`digest`),
  KEY `session_holder` (`holder`),
  KEY `session_expiry` (`expires_at`)
) ENGINE=InnoDB;

CREATE TABLE `shown_list` (
  `class_id` int NOT NULL,
  `list_id` int NOT NULL,
  PRIMARY KEY (`class_id`,`list_id`),
  KEY `shown_list_list` (`list_id`),
  CONSTRAINT `shown_list_of_class` FOREIGN KEY (`class_id`) REFERENCES `school_class` (`id`) ON DELETE CASCADE,
  CONSTRAINT `shown_list_of_list` FOREIGN KEY (`list_id`) REFERENCES `class_list` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `sign_in` (
  `id` int NOT NULL AUTO_INCREMENT,
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `at` datetime(3) NOT NULL,
  `outcome` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `address` varchar(45) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `device` varchar(60) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `sign_in_account` (`account_id`,`id`),
  KEY `sign_in_time` (`at`)
) ENGINE=InnoDB;

CREATE TABLE `sign_in_card` (
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`account_id`),
  UNIQUE KEY `sign_in_card_digest` (`digest`),
  CONSTRAINT `sign_in_card_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `synced_event` (
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `position` int NOT NULL,
  `mark` varchar(8) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `name` varchar(81) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `bytes` int NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `arrived_at` double DEFAULT NULL,
  `done_at` double DEFAULT NULL,
  PRIMARY KEY (`account_id`,`position`),
  UNIQUE KEY `synced_event_name` (`account_id`,`name`)
) ENGINE=InnoDB;

CREATE TABLE `synced_list` (
  `account_id` varchar(24) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `id` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `changed_at` double NOT NULL,
  `bytes` int NOT NULL,
  `body` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`account_id`,`id`)
) ENGINE=InnoDB;

CREATE TABLE `test_attempt` (
  `id` int NOT NULL AUTO_INCREMENT,
  `test_id` int NOT NULL,
  `member_id` int NOT NULL,
  `seed` int NOT NULL,
  `started_at` datetime(3) DEFAULT NULL,
  `ends_at` datetime(3) NOT NULL,
  `extra_minutes` int NOT NULL,
  `right_count` int NOT NULL,
  `answers` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `test_attempt_test` (`test_id`,`member_id`),
  KEY `test_attempt_member` (`member_id`),
  CONSTRAINT `test_attempt_of_member` FOREIGN KEY (`member_id`) REFERENCES `class_member` (`id`) ON DELETE CASCADE,
  CONSTRAINT `test_attempt_of_test` FOREIGN KEY (`test_id`) REFERENCES `class_test` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB;

CREATE TABLE `word_miss` (
  `word` varchar(40) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `games` int NOT NULL,
  PRIMARY KEY (`word`),
  KEY `word_miss_games` (`games`,`word`)
) ENGINE=InnoDB;

CREATE TABLE `word_revision` (
  `id` int NOT NULL,
  `token` varchar(36) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB;

CREATE TABLE `word_set` (
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `level` int NOT NULL,
  `dealt_at` datetime(3) NOT NULL,
  `words` longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`digest`)
) ENGINE=InnoDB;

CREATE TABLE `word_source` (
  `digest` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `origin` varchar(16) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  PRIMARY KEY (`digest`)
) ENGINE=InnoDB;

SET foreign_key_checks = 1;
