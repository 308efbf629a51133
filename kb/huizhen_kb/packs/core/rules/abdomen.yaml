# Dangers behind abdominal, loin and pelvic pain, vomiting, bleeding and failing urine.
severe_abdominal_pain:
  when: [[abdomen_pain], [severe_pain, pain_out_of_proportion, pain_spreads_over_abdomen]]
  unless: [dysmenorrhoea, watery_diarrhoea]
  within_days: 4
  raises: [[perforated_peptic_ulcer, bowel_perforation, acute_peritonitis]]
  urgency: emergency
  reason:
    zh: 急性剧烈腹痛，须排除外科急腹症。
    en: Acute severe abdominal pain needs a surgical cause ruled out.
acute_abdomen_in_old_age:
  when: [[abdomen_pain],
    [vomiting, fever, abdomen_distension, constant, sudden_onset, severe_pain, tachycardia, rectal_bleeding]]
  ages: [66, 130]
  within_days: 4
  raises: [acute_mesenteric_ischaemia, [intestinal_obstruction, sigmoid_volvulus, incarcerated_hernia]]
  urgency: emergency
  reason:
    zh: 老年人的急腹症体征常不明显，须立即评估。
    en: An acute abdomen in old age often has few signs and needs assessment now.
abrupt_pain_and_an_ageing_aorta:
  when: [[abdomen_pain, flank_pain, low_back_pain], [sudden_onset, severe_pain, renal_colic_pain]]
  unless: [injury, heavy_lifting, ruq_pain, sciatica]
  ages: [60, 130]
  within_days: 3
  raises: [ruptured_aortic_aneurysm]
  urgency: emergency
  reason:
    zh: 六十岁以后突发或剧烈的腰腹痛，须排除主动脉瘤破裂。
    en: Abrupt or severe abdominal or back pain after sixty needs a leaking aneurysm ruled out.
right_lower_pain:
  when: [[rlq_pain, rlq_tenderness, migration_to_rlq]]
  unless: [appendicectomy, midcycle_onset, chronic_diarrhoea, weight_loss]
  within_days: 4
  raises: [acute_appendicitis]
  urgency: emergency
  reason:
    zh: 急性右下腹痛，须排除阑尾炎。
    en: Acute right lower abdominal pain needs appendicitis ruled out.
early_appendicitis:
  when: [[abdomen_pain], [vomiting, fever, anorexia, nausea]]
  unless: [appendicectomy, ruq_pain, injury]
  ages: [2, 65]
  within_days: 3
  raises: [acute_appendicitis]
  reason:
    zh: 急性腹痛伴发热或胃肠症状，可以是阑尾炎的早期。
    en: Appendicitis can begin as any acute abdominal pain with fever or stomach upset.
right_upper_pain_that_persists:
  when: [[ruq_pain, ruq_tenderness], [fever, murphy_sign, constant, jaundice, rigors]]
  within_days: 5
  raises: [acute_cholecystitis, acute_cholangitis]
  urgency: emergency
  reason:
    zh: 右上腹痛持续或伴发热、黄疸，须排除胆道感染。
    en: Right upper pain that persists or comes with fever or jaundice needs biliary infection ruled out.
jaundice_with_fever:
  when: [[jaundice], [rigors, high_fever, chills]]
  ages: [1, 130]
  within_days: 14
  raises: [acute_cholangitis]
  urgency: emergency
  reason:
    zh: 黄疸伴寒战或高热，须排除胆管炎。
    en: Jaundice with chills or high fever needs cholangitis ruled out.
jaundice_with_a_failing_liver:
  when: [[jaundice, cirrhosis], [confusion, drowsiness, asterixis, bleeding_tendency, coagulopathy]]
  ages: [1, 130]
  raises: [[liver_failure, hepatic_encephalopathy]]
  urgency: emergency
  reason:
    zh: 黄疸或肝硬化伴意识改变或出血倾向，须排除肝衰竭。
    en: Jaundice or cirrhosis with a changed mind or bleeding needs liver failure ruled out.
ascites_with_fever_or_pain:
  when: [[fever, abdomen_pain], [ascites, cirrhosis, peritoneal_dialysis]]
  within_days: 7
  raises: [[spontaneous_bacterial_peritonitis, peritoneal_dialysis_peritonitis]]
  urgency: emergency
  reason:
    zh: 有腹水或腹透者发热或腹痛，须排除腹膜感染。
    en: Fever or abdominal pain with ascites or peritoneal dialysis needs infection of the fluid ruled out.
upper_pain_through_to_the_back:
  when: [[upper_abdomen_pain],
    [back_radiation, band_like_abdominal_pain, alcohol_binge, persistent_vomiting, raised_amylase]]
  within_days: 3
  raises: [acute_pancreatitis]
  urgency: emergency
  reason:
    zh: 急性上腹痛向背部放射、发生于酗酒后或伴频繁呕吐，须排除胰腺炎。
    en: Acute upper abdominal pain that goes to the back, follows a binge or brings repeated vomiting needs pancreatitis ruled out.
upper_pain_with_vomiting:
  when: [[upper_abdomen_pain], [vomiting, severe_pain]]
  ages: [14, 130]
  within_days: 4
  raises: [acute_pancreatitis]
  reason:
    zh: 急性上腹痛较重或伴呕吐，须想到胰腺炎。
    en: Acute upper abdominal pain that is severe or brings vomiting needs pancreatitis considered.
blocked_bowel:
  when: [[vomiting, abdomen_pain, abdomen_distension],
    [obstipation, faeculent_vomiting, tinkling_bowel_sounds, bowel_fluid_levels]]
  within_days: 10
  raises: [[intestinal_obstruction, sigmoid_volvulus, strangulated_obstruction]]
  urgency: emergency
  reason:
    zh: 腹痛、腹胀或呕吐伴停止排气排便等征象，须排除肠梗阻。
    en: Pain, distension or vomiting with signs that nothing is passing needs obstruction ruled out.
vomiting_with_a_swollen_or_scarred_abdomen:
  when: [[vomiting], [abdomen_pain, constipation],
    [abdomen_distension, distended_abdomen, previous_abdominal_surgery, bilious_vomiting]]
  unless: [diarrhoea]
  within_days: 5
  raises: [[intestinal_obstruction, sigmoid_volvulus]]
  urgency: emergency
  reason:
    zh: 腹痛呕吐伴腹胀或腹部手术史，须排除肠梗阻。
    en: Pain and vomiting with distension or past abdominal surgery need obstruction ruled out.
trapped_hernia:
  when: [[irreducible_lump, groin_mass, inguinal_hernia, femoral_hernia, umbilical_hernia, incisional_hernia],
    [vomiting, severe_pain, obstipation, paroxysmal_crying]]
  within_days: 4
  raises: [incarcerated_hernia]
  urgency: emergency
  reason:
    zh: 疝或腹股沟包块伴呕吐或剧痛，须排除嵌顿。
    en: A hernia or groin lump with vomiting or severe pain needs strangulation ruled out.
unwell_after_abdominal_surgery:
  when: [[abdomen_pain, vomiting, abdomen_distension, fever],
    [recent_abdominal_operation, recent_surgery, recent_endoscopy],
    [abdomen_pain, vomiting, recent_abdominal_operation]]
  within_days: 14
  raises: [[anastomotic_leak, bile_leak, intra_abdominal_abscess, bowel_perforation], intestinal_obstruction]
  urgency: emergency
  reason:
    zh: 手术或内镜后腹痛、呕吐或发热，须排除漏、脓肿和梗阻。
    en: Abdominal pain, vomiting or fever after a procedure needs a leak, abscess or obstruction ruled out.
bleeding_gut_with_warning_signs:
  when: [[melaena, maroon_stool, rectal_bleeding],
    [dizziness, postural_dizziness, presyncope, syncope, tachycardia, pallor, sweating, anticoagulant_use, cirrhosis, severe_anaemia]]
  unless: [blood_on_wiping]
  within_days: 7
  raises: [[upper_gastrointestinal_bleeding, bleeding_peptic_ulcer, variceal_bleeding, lower_gastrointestinal_bleeding]]
  urgency: emergency
  reason:
    zh: 消化道出血伴血容量不足或止血困难的征象。
    en: Bleeding from the gut comes with signs of blood loss or poor clotting.
new_black_stool:
  when: [[melaena, maroon_stool]]
  within_days: 4
  raises: [[upper_gastrointestinal_bleeding, bleeding_peptic_ulcer, lower_gastrointestinal_bleeding]]
  urgency: emergency
  reason:
    zh: 新发黑便或暗红血便，须立即评估出血量。
    en: New black or maroon stool needs the blood loss assessed now.
bleeding_with_liver_disease:
  when: [[haematemesis, melaena], [cirrhosis, chronic_liver_disease, heavy_alcohol_use, chronic_hepatitis_b, ascites]]
  raises: [variceal_bleeding]
  urgency: emergency
  reason:
    zh: 肝病或酗酒者上消化道出血，须排除静脉曲张破裂。
    en: Upper gut bleeding with liver disease or heavy drinking needs varices ruled out.
colitis_with_systemic_upset:
  when: [[bloody_diarrhoea, inflammatory_bowel_disease, clostridioides_difficile_colitis], [fever],
    [abdomen_distension, tachycardia, severe_pain]]
  within_days: 30
  raises: [toxic_megacolon]
  urgency: emergency
  reason:
    zh: 结肠炎表现伴发热和全身反应，须排除重症及结肠扩张。
    en: Colitis with fever and systemic upset needs a severe attack and dilatation ruled out.
severe_loin_pain:
  when: [[flank_pain], [severe_pain, colicky_pain, renal_colic_pain, groin_radiation]]
  unless: [heavy_lifting]
  within_days: 3
  urgency: emergency
  reason:
    zh: 急性腰部绞痛或剧痛，须立即止痛并排除梗阻。
    en: Acute colicky or severe loin pain needs relief now and obstruction ruled out.
infected_kidney_with_warning_signs:
  when: [[flank_pain, flank_percussion_pain], [fever, rigors],
    [vomiting, rigors, pregnant, urolithiasis, ureteric_calculus, renal_colic_pain, diabetes, immunosuppression, tachycardia]]
  within_days: 7
  raises: [[acute_pyelonephritis, pyonephrosis], sepsis]
  urgency: emergency
  reason:
    zh: 腰痛发热伴全身反应或高危因素，须排除梗阻性感染和脓毒症。
    en: Loin pain and fever with systemic upset or added risk need an obstructed kidney and sepsis ruled out.
no_urine:
  when: [[anuria, urinary_retention, distended_bladder]]
  within_days: 4
  raises: [[acute_urinary_retention, acute_kidney_injury]]
  urgency: emergency
  reason:
    zh: 尿排不出或无尿。
    en: The patient cannot pass urine, or is making none.
little_urine_in_an_acute_illness:
  when: [[oliguria], [vomiting, diarrhoea, fever, oedema, dyspnoea, dark_urine]]
  within_days: 10
  raises: [acute_kidney_injury]
  urgency: emergency
  reason:
    zh: 急性病程中尿量减少，须排除重度脱水和肾损伤。
    en: Falling urine in an acute illness needs severe dehydration and kidney injury ruled out.
losing_more_than_is_kept_down:
  when: [[vomiting, diarrhoea], [dehydration, postural_pressure_drop, syncope]]
  within_days: 7
  urgency: emergency
  reason:
    zh: 呕吐或腹泻已有脱水表现。
    en: Vomiting or diarrhoea has brought signs of dehydration.
missed_dialysis_or_failing_kidneys:
  when: [[muscle_weakness, limb_weakness, palpitations, bradycardia, presyncope],
    [dialysis, end_stage_renal_disease, very_high_creatinine]]
  within_days: 7
  raises: [potassium_excess]
  urgency: emergency
  reason:
    zh: 肾衰竭者无力或心律改变，须立即查血钾。
    en: Weakness or a changed rhythm in kidney failure needs a potassium now.
sudden_pelvic_pain:
  when: [[lower_abdomen_pain], [sudden_onset, severe_pain, adnexa_mass, benign_ovarian_cyst]]
  unless: [dysmenorrhoea, diarrhoea, midcycle_onset]
  sex: female
  ages: [6, 60]
  within_days: 3
  raises: [ovarian_torsion]
  urgency: emergency
  reason:
    zh: 女性突发或剧烈的下腹痛，须排除附件扭转。
    en: Sudden or severe lower abdominal pain in a woman or girl needs torsion ruled out.
one_sided_pelvic_pain:
  when: [[rlq_pain, llq_pain]]
  sex: female
  ages: [8, 55]
  within_days: 4
  raises: [ovarian_torsion]
  reason:
    zh: 女性急性一侧下腹痛，须想到附件扭转。
    en: Acute one-sided pelvic pain needs torsion considered.
bleeding_where_pregnancy_is_possible:
  when: [[vagina_bleeding, syncope]]
  unless: [second_half_of_pregnancy, postmenopausal, postpartum, hysterectomy]
  sex: female
  ages: [14, 50]
  within_days: 30
  raises: [ectopic_pregnancy]
  reason:
    zh: 育龄女性异常出血或晕厥，须查hCG。
    en: Abnormal bleeding or fainting where pregnancy is possible needs an hCG.
pain_in_later_pregnancy:
  when: [[abdomen_pain, uterine_contractions, amniotic_fluid_leak, abdomen_injury], [second_half_of_pregnancy]]
  within_days: 3
  raises: [placental_abruption, [preterm_labour, pre_eclampsia, hellp_syndrome, uterine_rupture]]
  urgency: emergency
  reason:
    zh: 妊娠中晚期腹痛、宫缩、流液或外伤，须立即产科评估。
    en: Pain, contractions, leaking fluid or injury in later pregnancy needs obstetric assessment now.
bleeding_after_birth:
  when: [[vagina_bleeding], [postpartum]]
  within_days: 45
  raises: [[postpartum_haemorrhage, late_postpartum_haemorrhage]]
  urgency: emergency
  reason:
    zh: 产后异常出血，须立即评估出血量和原因。
    en: Abnormal bleeding after birth needs its amount and cause assessed now.
fever_around_birth:
  when: [[fever, rigors], [postpartum, amniotic_fluid_leak, uterine_instrumentation],
    [abdomen_pain, foul_lochia, vagina_discharge, uterus_tenderness, tachycardia, amniotic_fluid_leak]]
  unless: [breast_pain]
  within_days: 14
  raises: [[puerperal_infection, chorioamnionitis, septic_miscarriage], sepsis]
  urgency: emergency
  reason:
    zh: 分娩、破膜或宫腔操作后发热，须排除宫内感染和脓毒症。
    en: Fever after birth, ruptured membranes or a uterine procedure needs womb infection and sepsis ruled out.
headache_after_birth:
  when: [[headache, seizure], [postpartum]]
  within_days: 14
  raises: [[pre_eclampsia, eclampsia], cerebral_venous_thrombosis]
  urgency: emergency
  reason:
    zh: 产后新发头痛或抽搐，须排除子痫前期和静脉窦血栓。
    en: New headache or a fit after birth needs pre-eclampsia and a venous sinus clot ruled out.
painful_jaundice:
  when: [[abdomen_pain], [jaundice]]
  ages: [1, 130]
  within_days: 3
  raises: [acute_cholangitis, acute_pancreatitis]
  urgency: emergency
  reason:
    zh: 急性腹痛伴黄疸，须排除胆道梗阻及其并发症。
    en: Acute abdominal pain with jaundice needs a blocked duct and its complications ruled out.
constant_abdominal_pain_with_fever:
  when: [[abdomen_pain], [fever], [abdomen_tenderness, constant, progressive, rigors, movement_worse]]
  unless: [diarrhoea, dysuria, sore_throat]
  within_days: 4
  raises: [[acute_appendicitis, acute_cholecystitis, acute_peritonitis, tubo_ovarian_abscess]]
  urgency: emergency
  reason:
    zh: 发热伴持续、加重或有压痛的急性腹痛，须排除腹腔感染。
    en: Fever with acute abdominal pain that is constant, worsening or tender needs infection in the abdomen ruled out.
abrupt_scrotal_pain_at_any_age:
  when: [[scrotum_pain], [sudden_onset, severe_pain]]
  sex: male
  within_days: 2
  raises: [testicular_torsion]
  urgency: emergency
  reason:
    zh: 突发或剧烈的阴囊疼痛，任何年龄都须排除扭转。
    en: Sudden or severe scrotal pain needs torsion ruled out at any age.
drying_out_in_pregnancy:
  when: [[persistent_vomiting, ketonuria, dark_urine, oliguria], [pregnant],
    [dizziness, dehydration, weight_loss, ketonuria, oliguria]]
  within_days: 14
  urgency: emergency
  reason:
    zh: 孕期进食进水不足，已有脱水或酮症的表现。
    en: Too little is being kept down in pregnancy, with signs of dehydration or ketosis.
