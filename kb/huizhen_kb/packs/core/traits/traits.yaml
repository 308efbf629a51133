newborn: {of: age_years, between: [0, 0.077]}
pregnant: {of: pregnant, between: [1, 1]}
first_half_of_pregnancy: {of: gestation_weeks, between: [0, 19.99]}
second_half_of_pregnancy: {of: gestation_weeks, between: [20, 46]}
preterm_gestation: {of: gestation_weeks, between: [24, 36.99]}
term_gestation: {of: gestation_weeks, between: [37, 46]}
missed_period: {of: days_since_period, between: [36, 140]}
