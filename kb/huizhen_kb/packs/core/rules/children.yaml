# Dangers that show differently in infants and children.
listless_child:
  when: [[infant_lethargy, reduced_tone, high_pitched_cry, grunting],
    [fever, vomiting, diarrhoea, poor_feeding, pallor]]
  ages: [0, 6]
  within_days: 7
  raises: [[sepsis, neonatal_sepsis], bacterial_meningitis]
  urgency: emergency
  reason:
    zh: 患儿急性病程中反应差或发软，须排除严重感染。
    en: A child who turns listless or floppy in an acute illness needs serious infection ruled out.
infant_struggling_to_breathe:
  when: [[tachypnoea, dyspnoea, grunting, cyanosis]]
  unless: [breath_holding_spell]
  ages: [0, 1]
  within_days: 7
  urgency: emergency
  reason:
    zh: 婴儿呼吸急促、呻吟或发绀。
    en: An infant is breathing fast, grunting or blue.
dry_infant:
  when: [[vomiting, diarrhoea], [oliguria, dehydration, persistent_vomiting]]
  unless: [milk_regurgitation]
  ages: [0, 2]
  within_days: 7
  urgency: emergency
  reason:
    zh: 婴幼儿吐泻且入量不足，脱水进展很快。
    en: A baby who is losing fluid and not keeping up dehydrates quickly.
bouts_of_pain_in_a_small_child:
  when: [[paroxysmal_crying, draws_up_legs, abdomen_pain, jam_like_stool],
    [vomiting, pallor, rectal_bleeding, infant_lethargy]]
  ages: [0.2, 3]
  within_days: 3
  raises: [intussusception]
  urgency: emergency
  reason:
    zh: 幼儿阵发哭闹或腹痛伴呕吐、苍白或血便，须排除肠套叠。
    en: Bouts of crying or pain with vomiting, pallor or blood in a small child need intussusception ruled out.
forceful_vomiting_in_a_young_infant:
  when: [[projectile_vomiting]]
  ages: [0, 0.4]
  urgency: emergency
  reason:
    zh: 小婴儿喷射性呕吐，须立即评估脱水和梗阻。
    en: Forceful vomiting in a young infant needs dehydration and obstruction assessed now.
bloody_diarrhoea_in_a_child:
  when: [[diarrhoea], [bloody_diarrhoea, rectal_bleeding], [oliguria, pallor, petechiae, oedema]]
  ages: [0, 16]
  within_days: 21
  raises: [haemolytic_uraemic_syndrome]
  urgency: emergency
  reason:
    zh: 儿童血性腹泻后少尿、苍白或水肿，须查血象和肾功能。
    en: Little urine, pallor or swelling after bloody diarrhoea in a child needs blood counts and kidney function now.
fever_with_red_eyes_lips_or_hands:
  when: [[fever], [cracked_red_lips, strawberry_tongue, indurated_hands_feet, eye_redness],
    [rash, cracked_red_lips, indurated_hands_feet]]
  ages: [0, 8]
  within_days: 21
  raises: [kawasaki_disease]
  urgency: urgent
  reason:
    zh: 儿童发热伴眼、唇或手足改变，须排除川崎病。
    en: Fever with changes in a child's eyes, lips or hands needs Kawasaki disease ruled out.
feverish_child_who_will_not_walk:
  when: [[limp, cannot_bear_weight, hip_pain], [fever]]
  ages: [0, 16]
  within_days: 14
  raises: [[septic_arthritis, acute_osteomyelitis]]
  urgency: emergency
  reason:
    zh: 儿童发热伴跛行或拒绝负重，须排除骨关节感染。
    en: Fever with a limp or refusal to stand in a child needs bone or joint infection ruled out.
early_or_deep_newborn_jaundice:
  when: [[jaundice_first_day, jaundiced_palms_soles]]
  ages: [0, 0.1]
  raises: [[haemolytic_disease_of_newborn, neonatal_hyperbilirubinaemia]]
  urgency: emergency
  reason:
    zh: 新生儿黄疸出现过早或已达手足心，须立即测胆红素。
    en: Newborn jaundice that is very early or reaches the palms needs a bilirubin now.
low_pain_in_a_boy:
  when: [[lower_abdomen_pain, groin_pain], [sudden_onset, vomiting]]
  sex: male
  ages: [8, 20]
  within_days: 1
  raises: [testicular_torsion]
  reason:
    zh: 男孩急性下腹或腹股沟痛，须检查睾丸。
    en: Acute low abdominal or groin pain in a boy needs the testes examined.
pale_and_bruising:
  when: [[petechiae, easy_bruising, bleeding_tendency, gum_bleeding], [pallor, bone_pain, blasts, pancytopenia]]
  within_days: 60
  raises: [[acute_lymphoblastic_leukaemia, acute_myeloid_leukaemia, acute_promyelocytic_leukaemia]]
  urgency: emergency
  reason:
    zh: 出血倾向伴苍白或骨痛，须立即查血常规。
    en: Easy bleeding with pallor or bone pain needs a blood count now.
feverish_child_short_of_breath:
  when: [[dyspnoea, tachypnoea], [fever, wheeze]]
  ages: [0, 6]
  within_days: 7
  urgency: emergency
  reason:
    zh: 幼儿发热或喘息伴呼吸急促。
    en: A small child with fever or wheeze is short of breath.
blood_in_a_small_childs_diarrhoea:
  when: [[bloody_diarrhoea]]
  ages: [0.5, 6]
  within_days: 10
  raises: [[haemolytic_uraemic_syndrome, intussusception]]
  urgency: emergency
  reason:
    zh: 幼儿急性血性腹泻，须立即评估并查肾功能。
    en: Acute bloody diarrhoea in a small child needs assessment and kidney function now.
small_child_swallowed_something:
  when: [[swallowed_foreign_body]]
  ages: [0, 6]
  within_days: 2
  raises: [oesophageal_foreign_body]
  urgency: emergency
  reason:
    zh: 幼儿吞入异物须立即拍片，电池和磁铁数小时内即可造成损伤。
    en: A small child who swallowed something needs an X-ray now, since batteries and magnets do harm within hours.
