# Findings that set the urgency, whatever their cause.
failing_circulation:
  when: [[shock, hypotension, pulselessness, very_high_lactate]]
  unless: [postural_pressure_drop]
  urgency: emergency
  reason:
    zh: 有循环衰竭的表现。
    en: There are signs of failing circulation.
failing_breathing:
  when: [[severe_hypoxaemia, severe_tachypnoea, slow_breathing, respiratory_distress, silent_chest, infant_apnoea]]
  urgency: emergency
  reason:
    zh: 有缺氧或呼吸衰竭的表现。
    en: There are signs of hypoxia or failing breathing.
blue_and_breathless:
  when: [[cyanosis, hypoxaemia], [dyspnoea]]
  within_days: 14
  urgency: emergency
  reason:
    zh: 呼吸困难伴发绀或低氧。
    en: The patient is breathless, and cyanosed or hypoxic.
altered_consciousness:
  when: [[coma, altered_consciousness]]
  within_days: 7
  urgency: emergency
  reason:
    zh: 有新发的意识障碍。
    en: Consciousness is newly impaired.
fitting:
  when: [[seizure]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 有新近的抽搐发作。
    en: There has been a recent seizure.
dangerous_rhythm:
  when: [[severe_tachycardia, severe_bradycardia, wide_complex_tachycardia, ventricular_fibrillation, torsades, av_dissociation]]
  urgency: emergency
  reason:
    zh: 心率或心律已到危险程度。
    en: The heart's rate or rhythm is dangerous.
injured_myocardium:
  when: [[st_elevation, raised_troponin]]
  urgency: emergency
  reason:
    zh: 有心肌损伤的证据。
    en: There is evidence of myocardial injury.
chest_pain_with_warning_signs:
  when: [[chest_discomfort],
    [sweating, syncope, crushing_pain, rest_angina, rest_worse, prolonged_chest_pain, sense_of_doom]]
  ages: [25, 130]
  within_days: 3
  urgency: emergency
  reason:
    zh: 胸痛伴大汗、晕厥，或呈压榨样、静息时发作。
    en: Chest pain is crushing, comes at rest, or comes with sweating or syncope.
peritonism:
  when: [[peritoneal_signs, board_like_abdomen, free_intraperitoneal_air]]
  urgency: emergency
  reason:
    zh: 有腹膜炎的表现。
    en: There are signs of peritonitis.
major_bleeding:
  when: [[haematemesis, massive_haemoptysis, heavy_vaginal_bleeding, intracranial_blood]]
  within_days: 7
  urgency: emergency
  reason:
    zh: 有大出血或颅内出血的表现。
    en: There are signs of major or intracranial bleeding.
black_stool:
  when: [[melaena]]
  within_days: 14
  urgency: urgent
  reason:
    zh: 黑便提示消化道出血。
    en: Black stool suggests bleeding from the gut.
critical_result:
  when: [[severe_hyperkalaemia, severe_hypokalaemia, severe_hyponatraemia, severe_hypercalcaemia, severe_hypocalcaemia, severe_acidosis, extreme_hyperglycaemia, hypoglycaemia, hyperpyrexia, hypothermia]]
  urgency: emergency
  reason:
    zh: 有危急的化验值或体温。
    en: A laboratory value or the temperature is critical.
critical_blood_count:
  when: [[severe_anaemia, severe_thrombocytopenia, very_high_inr],
    [bleeding, bleeding_tendency, petechiae, dyspnoea, chest_pain, syncope, headache]]
  urgency: emergency
  reason:
    zh: 血象或凝血严重异常并有症状。
    en: A severely abnormal blood count or clotting time comes with symptoms.
marked_result:
  when: [[hypoxaemia, severe_anaemia, severe_thrombocytopenia, severe_neutropenia, very_high_inr, very_high_creatinine, severe_hyperglycaemia, severe_hypertension, high_fever]]
  urgency: urgent
  reason:
    zh: 有明显异常的化验值或生命体征。
    en: A laboratory value or vital sign is markedly abnormal.
severe_pressure_with_symptoms:
  when: [[severe_hypertension], [chest_pain, dyspnoea, visual_loss, blurred_vision, confusion, seizure]]
  urgency: emergency
  reason:
    zh: 血压重度升高并有靶器官症状。
    en: Severely raised pressure comes with symptoms of organ damage.
poisoned:
  when: [[overdose, organophosphate_exposure, paraquat_exposure, toxic_alcohol_exposure]]
  within_days: 3
  urgency: emergency
  reason:
    zh: 有服药过量或毒物接触。
    en: There has been an overdose or exposure to a poison.
sudden_loss_of_sight:
  when: [[severe_visual_loss, monocular_visual_loss, curtain_over_vision, eye_chemical_splash, globe_wound]]
  within_days: 3
  urgency: emergency
  reason:
    zh: 视力骤降或眼部严重损伤。
    en: Sight has been lost suddenly, or the eye is seriously injured.
baby_moving_less:
  when: [[reduced_fetal_movement, abnormal_fetal_heart_rate]]
  urgency: emergency
  reason:
    zh: 胎动减少或胎心异常。
    en: The baby is moving less, or its heart rate is abnormal.
no_breath_or_blocked_airway:
  when: [[breathing_stopped, blocked_airway]]
  within_days: 1
  urgency: emergency
  reason:
    zh: 呼吸停止或气道被堵，须立即抢救。
    en: "Breathing has stopped or the airway is blocked: resuscitate now."
cord_coming_first:
  when: [[cord_felt_in_vagina]]
  raises: [umbilical_cord_prolapse]
  urgency: emergency
  reason:
    zh: 脐带脱出可在数分钟内危及胎儿。
    en: A prolapsed cord endangers the baby within minutes.
